import fc from 'fast-check';
import fs from 'node:fs';
import http from 'node:http';
import os from 'node:os';
import path from 'node:path';
import { listen } from '../../scripts/local/loopback';
import { article, withContent } from '../../tests/support/content';
import { readDocument } from '../pipeline/document';
import { listPlaces } from '../site/check';
import { searchFiles } from '../site/outputs/search';
import { SEARCH_FOLDER } from './address';
import { find, RANKING } from './find';
import { bestPassage, markMatches } from './passage';
import { patternOf, readingsOf } from './terms';

const advisory = (cve, device) => ({
  advisory: `\n  vendor: Acme\n  products: Gateways\n  vulnerabilities:\n    - cve: ${cve}\n      aliases: [GHSA-q53q-gxq9-mgrj]`,
  affected: `\n  - { device: ${device}, affected: < 2.3.1, fixed: 2.3.1 }`,
});

const FILES = {
  'blog/about-it.mdx': article('A flaw in the portal.', {
    title: 'The portal',
    ...advisory('CVE-2030-4123', 'ER605'),
  }),
  'blog/longer-id.mdx': article('Another.', { title: 'Another', ...advisory('CVE-2030-41234', 'FR365') }),
  'blog/mentions-it.mdx': article(
    'CVE\u20112030\u20114123 is like CVE-2030-4123, and CVE-2030-4123 is on the ER605. See CVE-2030-5555/CVE-2030-6666.',
  ),
  'blog/build.mdx': article('A fix.', {
    affected: '\n  - { device: Doors 11, affected: < 10.0.26100.6899, fixed: 10.0.26100.6899 }',
  }),
  'blog/words.mdx': article(
    'Microsoft’s café was scanned for `<img src=x>` in 12.0.1 over a WebSocket. பாதுகாப்பு சோதனை',
  ),
  'services/cloud.mdx':
    '---\ntitle: Cloud testing\ndescription: Buckets.\n---\n<Faq><Question title="Is Kubernetes covered?">Yes.</Question></Faq>',
  'policies/refunds.mdx':
    '---\ntitle: Refunds\ndescription: Money.\n---\nCloud testing has no refund, as cloud testing is work.',
  ...Object.fromEntries(
    [...Array(25).keys()].map((number) => [`blog/many-${number}.mdx`, article('Padding.')]),
  ),
};

const folder = fs.mkdtempSync(path.join(os.tmpdir(), 'search-'));
let server, pagefind, isOffline;

// The real index, read by Pagefind's own script over HTTP.
beforeAll(async () => {
  const documents = [];
  await withContent(FILES, async (folders) => {
    for (const place of listPlaces(folders)) documents.push(await readDocument(place));
  });
  const files = await searchFiles({ documents });
  server = await listen(
    http.createServer(({ url }, response) =>
      isOffline && url.includes('/index/')
        ? response.writeHead(503).end()
        : response.end(files[url.split('?')[0]]()),
    ),
  );
  fs.writeFileSync(path.join(folder, 'pagefind.js'), files[`${SEARCH_FOLDER}pagefind.js`]());
  pagefind = await import(path.join(folder, 'pagefind.js'));
  await pagefind.options({ basePath: server.url + SEARCH_FOLDER, ranking: RANKING });
});

afterAll(async () => {
  await server.close();
  fs.rmSync(folder, { recursive: true });
});

const hits = async (query) => (await find(pagefind, query, 10)).hits;
const routes = async (query) => (await hits(query)).map(({ route }) => route);
const marks = (runs) => runs.filter(({ isMatch }) => isMatch).map(({ text }) => text);

test.each([
  'CVE-2030-4123',
  'cve 2030 4123',
  'CVE20304123',
  'CVE\u20112030\u20134123',
  'CVE - 2030 - 4123',
  '\ufeffCVE-\u200b2030-41\u00ad23\u200e',
  '(ＣＶＥ-2030-4123).',
  'er605',
  'ER 605',
  'ER-605',
  'TL-ER605',
  'is my ER605 v2 vulnerable?',
  'https://nvd.nist.gov/vuln/detail/CVE-2030-4123',
  'https://www.cve.org/CVERecord?id=CVE-2030-4123#top',
  'next=%2Fcve%2FCVE-2030-4123',
  'scan_CVE-2030-4123_final.pdf',
  'Our scanner has flagged CVE-2030-4123, so please tell us whether we should worry',
])('%j finds first the page that is about it, and the page that mentions it', async (query) => {
  const found = await routes(query);
  expect(found[0]).toBe('/blog/about-it');
  expect(found).toContain('/blog/mentions-it');
});

test.each([
  ['CVE-2030-6666', '/blog/mentions-it', 'CVE-2030-6666'],
  ["microsoft's", '/blog/words', 'Microsoft'],
  ['cafe', '/blog/words', 'café'],
  ['scanning', '/blog/words', 'scanned'],
  ['12.0.1', '/blog/words', '12.0.1'],
  ['src=x', '/blog/words', 'src=x'],
  ['<img', '/blog/words', 'img'],
  ['பாதுகாப்பு', '/blog/words', 'பாதுகாப்பு'],
  ['kubern', '/services/cloud', 'Kubernetes'],
])('%s finds %s, and marks %s', async (query, route, mark) => {
  expect((await hits(query)).map((hit) => [hit.route, marks(hit.passage)])).toEqual([[route, [mark]]]);
});

test('two ids find the page about each', async () => {
  expect((await routes('CVE-2030-41234 and CVE-2030-4123')).slice(0, 2)).toEqual([
    '/blog/longer-id',
    '/blog/about-it',
  ]);
});

test.each([
  ['26100', '/blog/build'],
  ['26100.6899', '/blog/build'],
  ['Doors 10.0.26100.4946', '/blog/build'],
  ['check an inventory', '/advisories/check'],
  ['how do I check my SBOM', '/advisories/check'],
  ['advisories by product', '/advisories/products'],
])('%s finds %s first', async (query, route) => expect((await routes(query))[0]).toBe(route));

test('a product’s page follows the advisory about it', async () => {
  expect((await hits('FR365')).map(({ route, kind, title }) => [route, kind, marks(title)])).toEqual([
    ['/blog/longer-id', 'Advisory', []],
    ['/advisories/products/fr365', 'Product', ['FR365']],
  ]);
});

test('a piece of the index that cannot be fetched is a failure, not an empty result', async () => {
  const fresh = pagefind.createInstance({ basePath: server.url + SEARCH_FOLDER });
  jest.spyOn(console, 'error').mockImplementation(() => {});
  isOffline = true;
  await expect(find(fresh, 'portal', 10).finally(() => (isOffline = false))).rejects.toThrow('503');
  expect((await find(fresh, 'portal', 10)).hits).toHaveLength(1);
});

test('an alias that only the frontmatter has is found and shown', async () => {
  const [first] = await hits('ghsa q53q gxq9 mgrj');
  expect([first.kind, marks(first.passage)]).toEqual(['Advisory', ['GHSA-q53q-gxq9-mgrj']]);
});

test('a title counts for more than repetition, and each result names its kind', async () => {
  expect((await hits('cloud testing')).map(({ kind }) => kind)).toEqual(['Service', 'Policy']);
});

test.each(['CVE-2030-9999', 'azzzz', 'portalxyz', '1.20.1', '"', '(*', ' '])(
  '%j finds nothing',
  async (query) => {
    expect(await routes(query)).toEqual([]);
  },
);

test('results come ten at a time', async () => {
  const counts = async (wanted) =>
    find(pagefind, 'padding', wanted).then(({ hits, hasMore }) => [hits.length, hasMore]);
  expect([await counts(10), await counts(30)]).toEqual([
    [10, true],
    [25, false],
  ]);
});

test('any query can be marked in any text, and no character of the text is lost', () => {
  const text = fc.string({ unit: fc.constantFrom(...'ab1. -\\[(*+?é<') });
  fc.assert(
    fc.property(text, text, (query, words) => {
      const patterns = readingsOf(query).flat(2).map(patternOf);
      for (const runs of [markMatches(words, patterns), bestPassage(words, patterns)])
        expect(runs.map((run) => run.text).join('')).toBe(words);
    }),
    { seed: 14 },
  );
});

test('a term is marked whatever sign the visitor typed inside it', () => {
  for (const sign of [...'-_/\\]^’®·।、→₹🔒']) {
    const word = `left${sign}right`;
    expect(marks(markMatches(`A ${word} word`, [patternOf(word)]))).toEqual([word]);
  }
});
