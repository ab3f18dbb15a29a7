import { lastChange } from '../last-change';
import { csafId, csafPath } from '../links';
import { highestSeverity } from '../severity';
import type { AdvisoryArticle } from '../types';
import { optionalUri } from '../uri';
import { listProducts, productTree } from './products';
import { csafVulnerability } from './vulnerability';

export interface Publisher {
  category: 'other';
  name: string;
  /** The site's address. */
  namespace: string;
  contact_details: string;
}

/** Only the latest `updated` date is known, so the version counts minutes: each later edit then raises it. */
function trackingOf(article: AdvisoryArticle): object {
  const changed = lastChange(article);
  const minutes = Math.ceil((Date.parse(changed) - Date.parse(article.date)) / 60_000);
  const version = `1.${minutes}.0`;
  return {
    id: csafId(article.route),
    status: 'final',
    version,
    initial_release_date: article.date,
    current_release_date: changed,
    revision_history: [
      { number: '1.0.0', date: article.date, summary: 'First published.' },
      ...(minutes > 0 ? [{ number: version, date: changed, summary: 'Updated.' }] : []),
    ],
  };
}

function referencesOf(article: AdvisoryArticle, siteUrl: string): object[] {
  const links = [
    { category: 'self', summary: 'This document', url: csafPath(article) },
    { category: 'self', summary: 'This advisory as a web page', url: article.route },
    { category: 'external', summary: 'Vendor’s advisory', url: article.advisory.vendorLink },
    { category: 'external', summary: 'Vendor’s patch', url: article.advisory.patchLink },
  ];
  return links.map((link) => ({ ...link, url: optionalUri(link.url, siteUrl) })).filter(({ url }) => url);
}

/** An advisory as a CSAF 2.0 document in the Security Advisory profile, ready for `JSON.stringify`. */
export function csafDocument(article: AdvisoryArticle, publisher: Publisher): object {
  const { advisory } = article;
  const products = listProducts(advisory, article.affected);
  const severity = highestSeverity(advisory);
  return {
    document: {
      category: 'csaf_security_advisory',
      csaf_version: '2.0',
      title: article.title,
      lang: 'en',
      publisher,
      distribution: { tlp: { label: 'WHITE' } },
      aggregate_severity: severity ? { text: severity } : undefined,
      notes: [
        { category: 'summary', title: 'Summary', text: article.description },
        ...(advisory.action ? [{ category: 'general', title: 'What to do', text: advisory.action }] : []),
      ],
      references: referencesOf(article, publisher.namespace),
      tracking: trackingOf(article),
    },
    product_tree: productTree(advisory.vendor ?? 'Several vendors', products),
    vulnerabilities: advisory.vulnerabilities.map((flaw) =>
      csafVulnerability(flaw, article, products, publisher.namespace),
    ),
  };
}
