import fs from 'node:fs';
import path from 'node:path';
import { article, check, withContent } from '../../../tests/support/content';
import { checkContent } from '../check';

const advisory = '\n  vendor: V\n  products: P\n  vulnerabilities:\n    - cve: CVE-2030-1000';
const CSAF = '/.well-known/csaf/2025/flaw.json';

test.each([
  CSAF,
  '/logo-light.svg',
  '/social-card.png',
  '/.well-known/csaf/index.txt',
  '/sitemap-index.xml',
  '/advisories',
])('a link to the generated %s is accepted', async (address) => {
  expect(await check({ 'blog/flaw.mdx': article(`[a](${address})`, { advisory }) })).toEqual([]);
});

test("a draft's generated files may be linked from the draft, and not from a published page", async () => {
  const link = `[a](${CSAF})`;
  expect(
    await check({ 'blog/flaw.mdx': article(link, { advisory, draft: true }), 'blog/b.mdx': article(link) }),
  ).toEqual([expect.stringMatching(/^blog\/b\.mdx:7: error: .*not published/)]);
});

describe.each(['/blog/flaw', '/old-flaw', '/.well-known/csaf/2999/flaw.json', '/advisories/products/p'])(
  "a scheduled article's link to %s",
  (address) => {
    const linking = (keys) =>
      check({
        'blog/a.mdx': article(`[a](${address})`, { date: '2999-06-01' }),
        'blog/flaw.mdx': article('', { advisory, redirectFrom: '/old-flaw', date: '2999-03-01', ...keys }),
      });

    test.each([{ draft: true }, { date: '2999-09-01' }])('is reported now, if that has %j', async (keys) => {
      expect(await linking(keys)).toEqual([
        expect.stringMatching(/^blog\/a\.mdx:7: warning: .*still be hidden when this one goes live/),
      ]);
    });

    test('is accepted if that goes live first', async () => {
      expect(await linking({})).toEqual([]);
    });
  },
);

test.each([
  ['loop.mdx', 'loop.mdx', 'error'],
  ['loop', '.', 'error'],
  ['gone.mdx', 'nowhere.mdx', 'warning'],
])('the symbolic link %s, to %s, is named in one %s', (name, target, level) =>
  withContent({ 'blog/a.mdx': article() }, async (folders) => {
    const file = path.join(folders.content, 'blog', name);
    fs.symlinkSync(target, file);
    expect(await checkContent(folders)).toMatchObject([{ file, level }]);
  }),
);

test('every broken anchor is reported, and the first 20 get a suggestion', async () => {
  const problems = await check({ 'blog/a.mdx': article(`## Impact\n\n${'[a](#impakt) '.repeat(25)}`) });
  expect(problems).toHaveLength(25);
  expect(problems.filter((problem) => problem.includes('Did you mean "#impact"?'))).toHaveLength(20);
});
