export const FEED_PATH = '/feed.xml';
export const ADVISORY_FEED_PATH = '/advisories/feed.xml';
export const CSAF_FOLDER = '/.well-known/csaf/';
export const CSAF_PROVIDER_PATH = `${CSAF_FOLDER}provider-metadata.json`;

interface Dated {
  route: string;
  date: string;
}

/** The article's slug. CSAF allows few characters in a file name; the rest are escaped, so no two collide. */
export function csafId(route: string): string {
  return route
    .replace(/^\/blog\//, '')
    .replace(/[^a-z0-9-]/g, (character) => `_${character.charCodeAt(0).toString(16).padStart(4, '0')}`);
}

/** CSAF files a document under the year of its first release. */
export function csafPath({ route, date }: Dated): string {
  return `${CSAF_FOLDER}${date.slice(0, 4)}/${csafId(route)}.json`;
}

export function cveUrl(cve: string): string {
  return `https://www.cve.org/CVERecord?id=${cve}`;
}

export function cweUrl(cwe: string): string {
  return `https://cwe.mitre.org/data/definitions/${cwe.replace(/\D/g, '')}.html`;
}
