/** The files by which a tool finds the documents: section 7.1 of CSAF 2.0. */
import { toXml } from 'xast-util-to-xml';
import { x } from 'xastscript';
import { lastChange, newestChange } from '../../advisory/history';
import { CSAF_FOLDER, CSAF_PROVIDER_PATH } from '../../advisory/links';
import type { AdvisoryArticle } from '../../advisory/model';
import { toUri } from '../uri';
import { csafId, csafPath } from './address';
import type { Publisher } from './publisher';
import type { Signer } from './signing';

export const ROLIE_PATH = `${CSAF_FOLDER}feed-tlp-white.json`;
const SCHEMA = 'https://docs.oasis-open.org/csaf/csaf/v2.0/csaf_json_schema.json';

export function publicKeyPath({ fingerprint }: Signer): string {
  return `${CSAF_FOLDER}openpgp/${fingerprint.toLowerCase()}.asc`;
}

export function rolieFeed(articles: AdvisoryArticle[], publisher: Publisher, signer?: Signer): object {
  const entry = articles.map((article) => {
    const url = toUri(csafPath(article), publisher.namespace);
    return {
      id: csafId(article),
      title: article.advisory.withdrawn ? `Withdrawn: ${article.title}` : article.title,
      link: [
        { rel: 'self', href: url },
        { rel: 'hash', href: `${url}.sha512` },
        ...(signer ? [{ rel: 'signature', href: `${url}.asc` }] : []),
      ],
      published: article.date,
      updated: lastChange(article),
      content: { type: 'application/json', src: url },
      format: { schema: SCHEMA, version: '2.0' },
    };
  });
  return {
    feed: {
      id: 'csaf-feed-tlp-white',
      title: `${publisher.name} advisories (TLP:WHITE)`,
      link: [{ rel: 'self', href: toUri(ROLIE_PATH, publisher.namespace) }],
      category: [{ scheme: 'urn:ietf:params:rolie:category:information-type', term: 'csaf' }],
      updated: newestChange(articles),
      entry,
    },
  };
}

export function providerMetadata(articles: AdvisoryArticle[], publisher: Publisher, signer?: Signer): object {
  const absolute = (path: string): string => toUri(path, publisher.namespace);
  const rolie = { feeds: [{ summary: 'All advisories.', tlp_label: 'WHITE', url: absolute(ROLIE_PATH) }] };
  return {
    canonical_url: absolute(CSAF_PROVIDER_PATH),
    // gocsaf's downloader prefers a declared ROLIE feed, and then skips every entry that has no signature.
    distributions: [...(signer ? [{ rolie }] : []), { directory_url: absolute(CSAF_FOLDER) }],
    last_updated: [newestChange(articles), signer?.since ?? ''].sort().at(-1),
    list_on_CSAF_aggregators: true,
    metadata_version: '2.0',
    mirror_on_CSAF_aggregators: true,
    public_openpgp_keys: signer && [
      { fingerprint: signer.fingerprint, url: absolute(publicKeyPath(signer)) },
    ],
    publisher,
    role: signer ? 'csaf_trusted_provider' : 'csaf_provider',
  };
}

/** A page that lists a folder, as a web server would. A static host makes none. */
export function directoryListing(folder: string, names: string[]): string {
  const title = `Index of ${folder}`;
  const page = x('html', { lang: 'en' }, [
    x('head', [x('title', title)]),
    x('body', [
      x('h1', title),
      x(
        'ul',
        names.map((name) => x('li', [x('a', { href: name }, name)])),
      ),
    ]),
  ]);
  return `<!doctype html>\n${toXml(page)}\n`;
}
