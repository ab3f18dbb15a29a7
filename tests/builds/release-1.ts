import fs from 'node:fs';
import { signingKey } from '../support/csaf';
import { visible } from './built-site';

/** CHANGELOG.md announces these: 1 January is filed under its own year, and a renamed article keeps its first id. */
const given = JSON.parse(
  fs
    .readFileSync('tests/fixtures/release-1/given.json', 'utf8')
    .replaceAll('csaf/2024/new-year', 'csaf/2025/new-year')
    .replaceAll('https://firstlight.test/blog/folder-post', 'https://firstlight.test/blog/older-name'),
);

/** Content that release 1 accepted still opens whole, at the same addresses and under the same ids. */
export function describeRelease1(builds) {
  const site = builds.use(builds.release1);

  test('every address still answers, and hidden articles stay hidden', () => {
    expect(given.addresses.filter((address) => !site.follow(address))).toEqual([]);
    expect(given.hidden.filter(site.follow)).toEqual([]);
  });

  test.each(Object.entries(given.redirects))('%s still leads to %s', (from, to) => {
    expect(site.text('/_redirects')).toContain(`${from} ${to} 301`);
  });

  test.each(Object.entries(given.feedIds))('%s keeps its ids', (address, ids) => {
    const found = [...site.text(address).matchAll(/<id>(.*?)<\/id>/g)].map(([, id]) => id);
    expect(found.sort()).toEqual(ids.toSorted());
  });

  test.each(Object.entries(given.csaf))(
    '%s keeps its id and flaws, and no lower a version',
    (address, old) => {
      const { document, vulnerabilities } = JSON.parse(site.follow(address));
      expect(document.tracking.id).toBe(old.id);
      expect(vulnerabilities.map(({ cve }) => cve)).toEqual(old.cves);
      expect(document.tracking.version.localeCompare(old.version, 'en', { numeric: true })).not.toBe(-1);
    },
  );

  test.each(Object.entries(given.pages))('%s shows all that it showed', (route, { title, words, markup }) => {
    const page = site.page(route);
    expect(page.querySelector('title').text).toBe(title);
    expect(words.filter((text) => !visible(page.querySelector('body')).includes(text))).toEqual([]);
    expect(markup.filter((text) => !site.text(route).includes(text))).toEqual([]);
  });

  test('a signing key signs its CSAF, and reaches neither the site nor the log', () => {
    expect(site.text('/.well-known/csaf/2025/ranges.json.asc')).toContain('BEGIN PGP SIGNATURE');
    // The first line of Base64 is the public half.
    const secret = signingKey().split('\n')[3];
    expect([site.holding(secret), site.output.includes(secret)]).toEqual([[], false]);
  });

  test('comments and a closing button that was switched off stay out', () => {
    expect(['A hidden comment', 'A hidden remark'].flatMap(site.holding)).toEqual([]);
    expect(visible(site.page('/blog/folder-post'))).not.toContain('May I Help You');
  });
}
