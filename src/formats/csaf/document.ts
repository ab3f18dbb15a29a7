import type { AdvisoryArticle } from '../../advisory/model';
import { highestSeverity } from '../../advisory/severity';
import { optionalUri } from '../uri';
import { csafPath } from './address';
import { leavesOf } from './leaves';
import { productTree } from './product-tree';
import type { Publisher } from './publisher';
import { trackingOf } from './tracking';
import { csafVulnerability } from './vulnerability';

function referencesOf(article: AdvisoryArticle, siteUrl: string): object[] {
  const { vendorLink, patchLink, withdrawn } = article.advisory;
  const links = [
    { category: 'self', summary: 'This document', url: csafPath(article) },
    { category: 'self', summary: 'This advisory as a web page', url: article.route },
    { category: 'external', summary: 'Vendor’s advisory', url: vendorLink },
    { category: 'external', summary: 'Vendor’s patch', url: withdrawn ? null : patchLink },
  ];
  return links.map((link) => ({ ...link, url: optionalUri(link.url, siteUrl) })).filter(({ url }) => url);
}

/** An advisory as a CSAF 2.0 document, ready for `JSON.stringify`. */
export function csafDocument(article: AdvisoryArticle, publisher: Publisher, id: string): object {
  const { advisory } = article;
  const header = {
    csaf_version: '2.0',
    lang: 'en',
    publisher: advisory.foundByUs ? { ...publisher, category: 'discoverer' } : publisher,
    distribution: { tlp: { label: 'WHITE' } },
    references: referencesOf(article, publisher.namespace),
    tracking: trackingOf(article, id),
  };
  // CSAF 2.0 has no profile for a withdrawal, and the Security Advisory profile demands products and flaws.
  if (advisory.withdrawn) {
    const notes = [
      { category: 'description', title: 'Reasoning for Withdrawal', text: advisory.withdrawn.reason },
    ];
    return { document: { category: 'csaf_base', title: `Withdrawn: ${article.title}`, notes, ...header } };
  }

  const flaws = advisory.vulnerabilities.map((flaw) => ({ flaw, leaves: leavesOf(flaw, article) }));
  const { tree, idOf } = productTree(flaws.flatMap(({ leaves }) => leaves));
  const severity = highestSeverity(advisory);
  return {
    document: {
      category: 'csaf_security_advisory',
      title: article.title,
      aggregate_severity: severity ? { text: severity } : undefined,
      notes: [
        { category: 'summary', title: 'Summary', text: article.description },
        ...(advisory.action ? [{ category: 'general', title: 'What to do', text: advisory.action }] : []),
      ],
      ...header,
    },
    product_tree: tree,
    vulnerabilities: flaws.map(({ flaw, leaves }) =>
      csafVulnerability(
        flaw,
        article,
        leaves.map((leaf) => ({ ...leaf, id: idOf(leaf) })),
        publisher,
      ),
    ),
  };
}
