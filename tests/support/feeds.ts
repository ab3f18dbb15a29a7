import { stringify } from 'yaml';
import { readOutline } from '../../src/pipeline/document';
import { formatDiagnostic, isError } from '../../src/pipeline/diagnostic';
import { listPlaces } from '../../src/site/check';
import { feedFiles } from '../../src/site/outputs/feeds';
import { newestFirst } from '../../src/site/plan/articles';
import { withContent } from './content';

export const company = {
  name: 'Smith & Rao',
  url: 'https://example.test',
  email: 'mail@example.test',
  security: {},
};
export const CVSS_CRITICAL = 'CVSS:3.1/AV:N/AC:L/PR:N/UI:N/S:U/C:H/I:H/A:H';
export const CVSS_4_HIGH = 'CVSS:4.0/AV:N/AC:L/AT:N/PR:H/UI:N/VC:H/VI:H/VA:H/SC:N/SI:N/SA:N';

/** An article's file. `advisory` is laid over a block with one flaw, and `advisory: null` leaves the block out. */
export function advisoryFile({ advisory = {}, ...keys } = {}) {
  const block = { vendor: 'Acme', vulnerabilities: [{ cve: 'CVE-2030-1000' }], ...advisory };
  const frontmatter = {
    title: 'A flaw in Widget',
    description: 'Widget trusts its input.',
    date: '2025-03-01',
    categories: ['Notes'],
    ...(advisory && { advisory: keys.affected?.length ? block : { products: ['Widget'], ...block } }),
    ...keys,
  };
  return `---\n${stringify(frontmatter, { aliasDuplicateObjects: false, defaultStringType: 'QUOTE_DOUBLE', defaultKeyType: 'PLAIN', lineWidth: 0 })}---\nText.\n`;
}

/** Articles, given as the keys of `advisoryFile` by file name, as the build reads them. */
export function outlinesOf(articles, products) {
  const files = Object.entries(articles).map(([name, keys]) => [`blog/${name}.mdx`, advisoryFile(keys)]);
  const catalogue = products && { 'products.yaml': stringify(products) };
  return withContent({ ...Object.fromEntries(files), ...catalogue }, (folders) =>
    listPlaces(folders).map((place) => readOutline(place)),
  );
}

/** The feeds, CSAF and OSV files of those articles, by address. */
export function exportsFrom(outlines, signer) {
  const articles = newestFirst(outlines).map(({ route, meta }) => ({ ...meta, route }));
  return Object.fromEntries(
    Object.entries(feedFiles({ company, articles, signer })).map(([address, make]) => [address, make()]),
  );
}

export async function exportsOf(articles, products) {
  const outlines = await outlinesOf(articles, products);
  expect(outlines.flatMap(({ diagnostics }) => diagnostics.filter(isError).map(formatDiagnostic))).toEqual(
    [],
  );
  return exportsFrom(outlines);
}
