import { check } from '../../../../tests/support/content';
import { advisoryFile, exportsOf } from '../../../../tests/support/feeds';

const CSAF = '/.well-known/csaf/';
const affected = [{ device: 'Widget', purl: 'pkg:npm/widget', affected: '< 2.0.0', fixed: '2.0.0' }];

/** What a subscriber's tools have stored of a site with one advisory. */
async function storedOf(name, keys) {
  const files = await exportsOf({ [name]: { affected, ...keys } });
  const path = CSAF + files[`${CSAF}index.txt`].trim();
  return {
    entry: /<entry><id>(.*?)</.exec(files['/advisories/feed.xml'])[1],
    path,
    csaf: JSON.parse(files[path]).document.tracking.id,
    osv: Object.keys(files).find((address) => address.startsWith('/osv/npm/x_')),
  };
}

test('an advisory is known by its file’s name, through any number of renames', async () => {
  const first = await storedOf('old', {});
  expect(first).toEqual({
    entry: 'https://example.test/blog/old',
    path: `${CSAF}2025/old.json`,
    csaf: 'old',
    osv: '/osv/npm/x_old-CVE-2030-1000.json',
  });
  expect(await storedOf('newest', { redirectFrom: ['/short', 'blog/old/', '/blog/newer'] })).toEqual(first);
  expect(await storedOf('old', { advisory: { id: 'old' } })).toEqual(first);
});

test('an id outlasts a rename, and a finding that gains a CVE keeps every id', async () => {
  const advisory = (flaw) => ({ id: 'SR-2025-001', vulnerabilities: [{ id: 'SR-2025-001', ...flaw }] });
  const first = await storedOf('old', { advisory: advisory() });
  expect(first).toMatchObject({
    csaf: 'SR-2025-001',
    path: `${CSAF}2025/sr-2025-001.json`,
    osv: '/osv/npm/x_SR-2025-001.json',
  });
  expect(await storedOf('new', { advisory: advisory({ cve: 'CVE-2030-1000' }) })).toEqual(first);
});

test('the CSAF address and id from before an advisory had an id still lead to it', async () => {
  const files = await exportsOf({ a_b: { advisory: { id: 'SR-1' } } });
  const trackingAt = (name) => JSON.parse(files[`${CSAF}2025/${name}.json`]).document.tracking;
  expect(trackingAt('a_005fb')).toMatchObject({ id: 'a_005fb', aliases: ['SR-1'] });
  expect(trackingAt('sr-1')).toMatchObject({ id: 'SR-1', aliases: ['a_005fb'] });
  expect(files[`${CSAF}index.txt`]).toBe('2025/sr-1.json\n');
});

test('1 January is filed under its own year', async () => {
  const files = await exportsOf({ a: { date: '2025-01-01' } });
  expect(files[`${CSAF}index.txt`]).toBe('2025/a.json\n');
  expect(JSON.parse(files[`${CSAF}2025/a.json`]).document.tracking.initial_release_date).toBe(
    '2025-01-01T00:00:00.000+05:30',
  );
  expect(Object.keys(files).filter((address) => address.includes('2024'))).toEqual([]);
});

test('a plain article keeps its entry’s id through a rename, unless an advisory has taken it', async () => {
  const idsIn = async (articles) =>
    [...(await exportsOf(articles))['/feed.xml'].matchAll(/<entry><id>.*?test(.*?)</g)]
      .map(([, id]) => id)
      .sort();
  const renamed = { advisory: null, redirectFrom: ['/notes', '/blog/old', '/blog/newer'] };
  expect(await idsIn({ renamed })).toEqual(await idsIn({ old: { advisory: null } }));
  expect(await idsIn({ renamed, a: { advisory: { id: 'old' } } })).toEqual(['/blog/old', '/blog/renamed']);
});

test('two articles cannot share an identity', async () => {
  const lines = await check({
    'blog/sr-1.mdx': advisoryFile(),
    'blog/b.mdx': advisoryFile({ advisory: { id: 'SR-1' } }),
  });
  expect(lines.filter((line) => line.includes('error'))).toEqual([
    expect.stringMatching(/^blog\/b\.mdx:\d+: error: .*"SR-1".*sr-1\.mdx/),
  ]);
});
