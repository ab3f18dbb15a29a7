import { csafId, csafPath, formerCsafAddresses } from '../../../formats/csaf/address';
import { csafDocument, type Publisher } from '../../../formats/csaf/document';
import { lastChange, newestChange } from '../../../advisory/history';
import { CSAF_FOLDER, CSAF_PROVIDER_PATH } from '../../../advisory/links';
import type { AdvisoryArticle } from '../../../advisory/model';
import { toUri } from '../../../formats/uri';
import type { Settings } from '../../../pipeline/settings';
import type { Files } from '../files';

const ROLIE_PATH = `${CSAF_FOLDER}feed-tlp-white.json`;
const SCHEMA = 'https://docs.oasis-open.org/csaf/csaf/v2.0/csaf_json_schema.json';

const json = (value: object): string => `${JSON.stringify(value, null, 2)}\n`;
const fileName = (article: AdvisoryArticle): string => csafPath(article).slice(CSAF_FOLDER.length);

/** A static host cannot list a folder, and CSAF then asks a provider for this JSON index. */
function rolieFeed(articles: AdvisoryArticle[], company: Settings): object {
  const entry = articles.map((article) => {
    const url = toUri(csafPath(article), company.url);
    return {
      id: csafId(article),
      title: article.advisory.withdrawn ? `Withdrawn: ${article.title}` : article.title,
      link: [{ rel: 'self', href: url }],
      published: article.date,
      updated: lastChange(article),
      content: { type: 'application/json', src: url },
      format: { schema: SCHEMA, version: '2.0' },
    };
  });
  return {
    feed: {
      id: 'csaf-feed-tlp-white',
      title: `${company.name} advisories (TLP:WHITE)`,
      link: [{ rel: 'self', href: toUri(ROLIE_PATH, company.url) }],
      category: [{ scheme: 'urn:ietf:params:rolie:category:information-type', term: 'csaf' }],
      updated: newestChange(articles),
      entry,
    },
  };
}

function providerMetadata(articles: AdvisoryArticle[], publisher: Publisher): object {
  const absolute = (path: string): string => toUri(path, publisher.namespace);
  return {
    canonical_url: absolute(CSAF_PROVIDER_PATH),
    distributions: [
      { rolie: { feeds: [{ summary: 'All advisories.', tlp_label: 'WHITE', url: absolute(ROLIE_PATH) }] } },
    ],
    last_updated: newestChange(articles),
    list_on_CSAF_aggregators: true,
    metadata_version: '2.0',
    mirror_on_CSAF_aggregators: true,
    publisher,
    role: 'csaf_provider',
  };
}

/** The CSAF documents, their indexes and the provider metadata, by address. */
export function csafFiles(articles: AdvisoryArticle[], company: Settings): Files {
  // "Other" is CSAF's category for those who write about flaws that others found and fixed.
  const publisher: Publisher = {
    category: 'other',
    name: company.name,
    namespace: new URL(company.url).origin,
    contact_details: company.security.email ?? company.email,
  };
  const byChange = articles.toSorted((a, b) => Date.parse(lastChange(b)) - Date.parse(lastChange(a)));
  // A document's own address comes last, so that no other's former address can take it.
  const documents = [
    ...articles.flatMap((article) => formerCsafAddresses(article).map((former) => ({ article, ...former }))),
    ...articles.map((article) => ({ article, path: csafPath(article), id: csafId(article) })),
  ];
  return {
    [CSAF_PROVIDER_PATH]: () => json(providerMetadata(articles, publisher)),
    [ROLIE_PATH]: () => json(rolieFeed(byChange, company)),
    [`${CSAF_FOLDER}index.txt`]: () => articles.map((article) => `${fileName(article)}\n`).join(''),
    [`${CSAF_FOLDER}changes.csv`]: () =>
      byChange.map((each) => `"${fileName(each)}","${lastChange(each)}"\n`).join(''),
    ...Object.fromEntries(
      documents.map(({ article, path, id }) => [path, () => json(csafDocument(article, publisher, id))]),
    ),
  };
}
