import fs from 'node:fs';
import { article, check, SETTINGS } from '../../tests/support/content';
import { projectFolders } from '../pipeline/folders';
import { checkContent } from './check';

const PICTURE = fs.readFileSync('tests/fixtures/site/blog/components/retest loop.png');

test('the fixture site has no problem', async () => {
  expect(await checkContent(projectFolders())).toEqual([]);
});

test.each([
  ['<Callout>\ntext', /:7: error: <Callout> is not closed/],
  ['text\n\n</Callout>', /:9: error: <\/Callout> closes nothing/],
  ['<Callout type="nite">a</Callout>', /:7: error: .*Did you mean "note"/],
  ['<Callout titel="a">a</Callout>', /:7: error: .*Did you mean "title"/],
  ['<Callout title={process.exit(1)}>a</Callout>', /:7: error: .*an expression/],
  ['<Callout {...props}>a</Callout>', /:7: error: .*an expression/],
  ['<Button>a</Button>', /:7: error: .*"href" is missing/],
  ['<Figure src="a.png', /:7: error: The tag <Figure> is malformed/],
  ['<Company field="name">a</Company>', /:7: error: <Company> takes no content/],
  ['<Timeline />', /:7: error: .*no rows/],
  ['<Calout>a</Calout>', /:7: warning: .*Did you mean <Callout>/],
  ['\n![a](./Shot.png)', /:8: error: The image "\.\/Shot\.png" is missing.*Did you mean "shot\.png"/],
  ['![a](./a.mdx)', /:7: error: .*cannot be read/],
  ['![a](../../../x.png)', /:7: error: .*outside/],
  ['![](shot.png)', /:7: warning: .*no alt text/],
  ['a\n<b>b</b> [c](/blog/othr)', /:8: error: .*broken.*Did you mean "\/blog\/other"/],
  ['[a](example.com/x)', /:7: error: .*start it with https/],
  ['[a](/blog/unready)', /:7: error: .*not published/],
  ['[a](#nowhere)', /:7: warning: The anchor/],
  ['[a](./other.md#heding)', /:7: warning: .*Did you mean "#heading"/],
  ['| a |\n| - |\n| `b|c` |', /:9: warning: .*more cells/],
  ['[1]: https://example.com', /:7: warning: .*never referred to/],
  ['a\nsee {\\"a\\": 1}', /:8: warning: .*drops a backslash/],
  ['a <!-- b\n- c\n-->', /:7: error: .*readers would see it/],
  ['a {/* b\n\nc */}', /:7: error: .*readers would see it/],
  ['![a](C:\\Users\\a.png)', /:7: error: .*only on your computer/],
  ['[<Company field="email" />](/)', /:7: error: .*inside another/],
  ['[^a]: b', /:7: warning: .*never referred to/],
  ['a '.repeat(70_000), /:1: error: .*over the limit of 128 KB/],
  ['a'.repeat(2001), /:7: error: .*over 2,000/],
  [`${'>'.repeat(51)} a`, /:7: error: .*over 50 deep/],
  [`${'- '.repeat(51)}a`, /:7: error: .*over 50 deep/],
  ['['.repeat(51), /:7: error: .*over 50 deep/],
  [`${'*a '.repeat(51)}b${' c*'.repeat(51)}`, /:7: error: .*over 50 deep/],
  ['<Callout>\n'.repeat(51) + '</Callout>\n'.repeat(51), /:57: error: .*over 50 deep/],
])('mistake %# names its file, line and fix', async (text, message) => {
  const problems = await check({
    'blog/a.mdx': article(text),
    'blog/shot.png': PICTURE,
    'blog/other.md': article('## Heading'),
    'blog/unready.md': article('', { draft: true }),
  });
  expect(problems).toEqual([expect.stringMatching(message)]);
  expect(problems[0]).toMatch(/^blog\/a\.mdx:.* Fix: \S/);
});

test.each([
  'a'.repeat(2000),
  `${'>'.repeat(50)} a`,
  `\`\`\`\n${'>'.repeat(5000)}\n\`\`\``,
  `- a\n\n  ~~~\n  ${'a'.repeat(5000)}\n  ~~~`,
  '[a](/blog/a/) [b](a?x=1#top) [c](/feed.xml) [d](/images/feature/default.svg) [e](/blog/old) [f](//example.com)',
  '![a](<my shot.png>) ![a](my%20shot.png) [full size](my%20shot.png)',
])('sound text %# passes', async (text) => {
  const files = { 'blog/a.mdx': article(text, { redirectFrom: 'blog/Old/' }), 'blog/my shot.png': PICTURE };
  expect(await check(files)).toEqual([]);
});

test('every problem of every file is reported in one run', async () => {
  const problems = await check({
    'blog/a.mdx': article('<Callout>\n\n<Steps>\n\n[a](/none)\n\n![a](none.png)', {
      date: 'soon',
      title: '',
    }),
    'blog/B c.md': article(),
    'blog/b-c/index.mdx': article(),
    'blog/d.mdx': article('', { redirectFrom: '/blog/b-c' }),
    'blog/page/2.mdx': article(),
    'blog/தமிழ்.mdx': article(),
    'blog/e.mdx': Buffer.concat([Buffer.from(article('é')), Buffer.from([0xe9])]),
    'stray.mdx': article(),
    'blog/.#lock.mdx': '',
  });
  expect(problems.map((line) => /^.*?:\d+/.exec(line)[0])).toEqual([
    ...[2, 3, 7, 9, 11, 13].map((line) => `blog/a.mdx:${line}`),
    ...['B c.md:1', 'b-c/index.mdx:1', 'd.mdx:6', 'e.mdx:8', 'page/2.mdx:1', 'தமிழ்.mdx:1'].map(
      (at) => `blog/${at}`,
    ),
    'stray.mdx:1',
  ]);
});

test('a mistake in site.yaml is reported like any other', async () => {
  const settings = SETTINGS.replace(/^url: .*/m, 'url: example.com');
  expect(await check({ 'site.yaml': settings })).toEqual([
    expect.stringMatching(/^site\.yaml:2: error: "url"/),
  ]);
});

test('a site address that is not https earns a warning', async () => {
  const settings = SETTINGS.replace(/^url: .*/m, 'url: http://example.com');
  expect(await check({ 'site.yaml': settings })).toEqual([
    expect.stringMatching(/^site\.yaml:2: warning: "url" is not https.*https:\/\/example\.com/),
  ]);
});
