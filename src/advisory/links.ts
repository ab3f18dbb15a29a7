export const FEED_PATH = '/feed.xml';
export const ADVISORIES_ROUTE = '/advisories';
export const ADVISORY_FEED_PATH = '/advisories/feed.xml';
export const FLAW_LIST_PATH = '/advisories/flaws.json';
export const PRODUCTS_ROUTE = '/advisories/products';
export const CSAF_FOLDER = '/.well-known/csaf/';
export const CSAF_PROVIDER_PATH = `${CSAF_FOLDER}provider-metadata.json`;
export const OSV_FOLDER = '/osv/';
export const OSV_INDEX_PATH = `${OSV_FOLDER}ecosystems.txt`;

export function osvArchivePath(ecosystem: string): string {
  return `${OSV_FOLDER}${ecosystem}/all.zip`;
}

export function productRoute(slug: string): string {
  return `${PRODUCTS_ROUTE}/${slug}`;
}

export function productFeedPath(slug: string): string {
  return `${productRoute(slug)}/feed.xml`;
}

export function cveUrl(cve: string): string {
  return `https://www.cve.org/CVERecord?id=${cve}`;
}

export function cweUrl(cwe: string): string {
  return `https://cwe.mitre.org/data/definitions/${cwe.replace(/\D/g, '')}.html`;
}
