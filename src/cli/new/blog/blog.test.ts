import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import sharp from 'sharp';
import { readDocument } from '../../../pipeline/document';
import { listFiles, locate } from '../../../pipeline/file/place';
import { moveBlog } from '.';

let root, folders, png, printed;
beforeAll(async () => {
  png = await sharp({ create: { width: 4, height: 4, channels: 3, background: 'red' } })
    .png()
    .toBuffer();
});
beforeEach(() => {
  root = fs.mkdtempSync(path.join(os.tmpdir(), 'blog-'));
  folders = { content: path.join(root, 'new/content'), static: path.join(root, 'new/static') };
  printed = '';
  jest.spyOn(console, 'log').mockImplementation((line) => (printed += `${line}\n`));
});
afterEach(() => {
  jest.restoreAllMocks();
  fs.rmSync(root, { recursive: true });
});

function move(files, folder, ...rest) {
  for (const [name, text] of Object.entries(files)) {
    fs.mkdirSync(path.dirname(path.join(root, 'old', name)), { recursive: true });
    fs.writeFileSync(path.join(root, 'old', name), text);
  }
  const args = {
    flags: new Set(),
    words: [folder, ...rest],
    pathOf: (typed) => path.join(root, 'old', typed),
  };
  return moveBlog(args, folders, '2026-01-01');
}

async function article(name) {
  const file = [`${name}.mdx`, `${name}/index.mdx`]
    .map((each) => path.join(folders.content, 'blog', each))
    .find(fs.existsSync);
  const { meta, text, diagnostics } = await readDocument(locate(file, folders));
  return { ...meta, words: text, source: fs.readFileSync(file, 'utf8'), diagnostics };
}

test('moves a Jekyll site, and leaves it as it was', async () => {
  const files = {
    '_config.yml': 'url: https://old.example\nbaseurl: /lab\npermalink: pretty\n',
    'about.md': '# About',
    'assets/a b.png': png,
    '_drafts/next.md': 'Soon.',
    '_posts/2020-01-31-first.markdown': [
      '---\ntitle: 1.10\ndate: 2020-01-31 23:00:00 -0800\ncategories: web notes\nmood: calm\n---',
      'Opening with [the second]({% post_url 2020-02-01-second %}#end) and [us]({{ site.baseurl }}/about/).',
      "![Shot]({{ '/assets/a%20b.png' | relative_url }}){: .wide }",
      '{% comment %}A private note{% endcomment %}',
      '{% highlight js %}\nlet a = [b](/c);\n{% endhighlight %}',
      '{% raw %}\n```\n{{ page.title }} {% highlight x %}\n```\n{% endraw %}',
      '{% raw %}Try {{ page.title }}.{% endraw %}',
    ].join('\n\n'),
    '_posts/2020-02-01-second.md':
      '# Second post\n\n[Back](https://www.old.example/lab/web/notes/2020/01/31/first/)\n\n## End',
  };
  expect(await move(files, '.')).toBe(0);
  const first = await article('first');
  expect(first).toMatchObject({
    title: '1.10',
    categories: ['web', 'notes'],
    draft: false,
    redirectFrom: ['/lab/web/notes/2020/01/31/first'],
  });
  expect(first.words).toBe(
    'Opening with the second and us. let a = [b](/c); {{ page.title }} {% highlight x %} Try {{ page.title }}.',
  );
  for (const kept of [
    'date: "2020-01-31"',
    '(/blog/second#end)',
    '(https://old.example/lab/about/)',
    '(./a-b.png)\n',
    'A private note',
    'calm',
  ])
    expect(first.source).toContain(kept);
  const second = await article('second');
  expect(second).toMatchObject({ title: 'Second post', description: 'Back', categories: ['General'] });
  expect(second.source).toContain('[Back](/blog/first)');
  expect((await article('next')).draft).toBe(true);
  expect(printed).toContain('Moved 3 of 3 posts');
  expect(listFiles(path.join(root, 'old'))).toHaveLength(Object.keys(files).length);
  for (const [name, text] of Object.entries(files))
    expect(fs.readFileSync(path.join(root, 'old', name))).toEqual(Buffer.from(text));
});

test('moves Hugo’s and Zola’s posts, with their shortcodes and bundles', async () => {
  const files = {
    'hugo.toml': '[permalinks]\nposts = "/:year/:slug/"\n',
    'static/img/cover.png': png,
    'content/posts/_index.md': '+++\ntitle = "Posts"\n+++\n',
    'content/posts/one/shot.png': png,
    'content/posts/one/rule.yar': 'rule a {}',
    'content/posts/one/index.md': [
      '+++\ntitle = "One & only"\ndate = 2021-03-04T10:00:00+05:30\naliases = ["/p/1.html"]\ntags = ["a", "b"]\n[cover]\nimage = "img/cover.png"\n+++',
      'Send {{7*7}}, as in [two]({{< ref "two.md" >}}), with [the rule](rule.yar).',
      '{{< figure src="shot.png" alt="A shot" caption="It \\"works\\"" >}}',
      '{{% notice warning %}}\nTake care.\n{{% /notice %}}',
      '`{{</* youtube a */>}}` {{< youtube abc >}}',
    ].join('\n\n'),
    'content/posts/two.md':
      '+++\ntitle = "Two"\npath = "2021/05/06/two"\n[taxonomies]\ntags = ["c"]\n+++\n[One](@/posts/one/index.md)\n\n{% tip() %}\nA tip.\n{% end %}',
  };
  expect(await move(files, 'content/posts')).toBe(0);
  const one = await article('one');
  expect(one).toMatchObject({
    categories: ['a'],
    redirectFrom: ['/2021/one-only', '/p/1.html'],
    diagnostics: [],
  });
  expect(one.words).toBe(
    'Send {{7*7}}, as in two, with the rule. It "works" · Take care. {{< youtube a >}} A video on YouTube',
  );
  expect(one.source).toContain('[two](/blog/two)');
  expect(fs.readdirSync(path.join(folders.content, 'blog/one'))).toEqual([
    'cover.png',
    'index.mdx',
    'rule.yar',
    'shot.png',
  ]);
  const two = await article('two');
  expect(two).toMatchObject({ categories: ['c'], redirectFrom: ['/2021/05/06/two'], words: 'One A tip.' });
  expect(two.source).toMatch(/date: "2021-05-06"[^]*\(\/blog\/one\)/);
});

test('moves the MDX of Docusaurus and Next', async () => {
  const files = {
    'package.json': '{}',
    'static/img/a.png': png,
    'blog/authors.yml': 'red:\n  name: Red Team\n',
    'blog/2022/07/08/jsx.mdx': [
      '---\ntitle: JSX\nauthors: [red]\nunlisted: true\n---',
      "import Tabs from '@theme/Tabs';\nimport shot from '@site/static/img/a.png';",
      '<Tabs>\n  <TabItem value="a" label="Linux">\n\n    Run it.\n\n  </TabItem>\n</Tabs>',
      '<Image src={shot} alt="A" width={4} />',
      `<p style={{ color: 'red' }}><img src={useBaseUrl('/img/a.png')} alt="B" className="x" /></p>`,
      '<Callout type="info" emoji="x">Mind <Link to="/docs/a">this</Link>.</Callout>',
      'Send <img src=x onerror=alert(1)> to it.',
    ].join('\n\n'),
  };
  expect(await move(files, 'blog', 'https://old.example')).toBe(0);
  const jsx = await article('jsx');
  expect(jsx).toMatchObject({
    author: ['Red Team'],
    draft: true,
    redirectFrom: ['/blog/2022/07/08/jsx'],
    diagnostics: [],
  });
  expect(jsx.words).toBe('Linux Run it. info · Mind this. Send <img src=x onerror=alert(1)> to it.');
  expect(jsx.source.match(/\.\/a\.png/g)).toHaveLength(2);
  expect(jsx.source).toContain('href="https://old.example/docs/a"');
});

test.each(
  [
    [
      '[a](/x "T") and [b][r]\n\n[r]:\n  /y\\_z',
      '[a](https://old.example/x "T") and [b][r]\n\n[r]:\n  https://old.example/y_z',
    ],
    [
      '<a href=/x>a</a> [b](<c d>)',
      '<a href=https://old.example/x>a</a> [b](<https://old.example/posts/2020-01-01-a/c%20d>)',
    ],
    ['Call \\[0\\](/x), or `[a](/x)`.\n\n<pre>f[0](x) {{< youtube a >}}</pre>'],
    ['{% include note.html content="Keep me." %}', ':::note\nKeep me.\n:::'],
    ['{% highlight js %}  \r\na\r\n{% endhighlight %}\r\n', '```js\na\n```'],
    [
      'export const a = {\n  b: 1,\n};\n\n<Timeline />',
      '<!-- export const a = {\n  b: 1,\n}; -->\n\n\\<Timeline />',
    ],
  ].map(([typed, expected = typed]) => [typed, expected]),
)('rewrites %j', async (typed, expected) => {
  expect(await move({ 'posts/2020-01-01-a.md': typed }, 'posts', 'https://old.example')).toBe(0);
  expect((await article('a')).source.split('\n---\n\n')[1]).toBe(`${expected}\n`);
});

test('lists what fails with its line, and a second run moves only the rest', async () => {
  const files = {
    'posts/2020-01-01-a.md': '---\ntitle: A\n---\nSee [this](/gone).',
    'posts/2020-01-02-b.md': '+++\ntitle = "B"\ndate = \n+++\n',
  };
  expect(await move(files, 'posts')).toBe(1);
  expect(printed).toMatch(/old\/posts\/2020-01-02-b\.md:3: error: Not moved/);
  expect(printed).toMatch(/blog\/a\.mdx:12: error: The link "\/gone" is broken/);
  expect(await move({ 'posts/2020-01-02-b.md': '+++\ntitle = "B"\n+++\n' }, 'posts')).toBe(0);
  expect(fs.readdirSync(path.join(folders.content, 'blog'))).toEqual(['a.mdx', 'b.mdx']);
});

test('copies no file that the old site kept to itself', async () => {
  fs.writeFileSync(path.join(root, 'outside.png'), png);
  const files = {
    'hugo.toml': '',
    '.env': 'KEY=1',
    'content/posts/2020-01-01-a.md':
      '[a](../../.env) [b](../../hugo.toml) [c](/hugo.toml) ![d](../../../outside.png)',
  };
  await move(files, 'content/posts', 'https://old.example');
  expect(listFiles(folders.content).map((file) => path.basename(file))).toEqual(['a.mdx']);
});

test('gives posts of one name their own addresses, and neither takes a page of the site', async () => {
  const post = (title) => `---\ntitle: ${title}\ndate: 2020-01-01\naliases: [/contact]\n---\nText.`;
  expect(
    await move(
      { 'blog/a/same.md': post('A'), 'blog/b/same.md': post('B'), 'blog/page.md': post('C') },
      'blog',
    ),
  ).toBe(0);
  expect(fs.readdirSync(path.join(folders.content, 'blog'))).toEqual([
    'page-2.mdx',
    'same-2.mdx',
    'same.mdx',
  ]);
  expect(printed).toContain('/contact cannot lead to it');
});

test.each([
  ['nowhere', 'is not a folder'],
  ['empty', 'holds no Markdown files'],
])('refuses the folder %s', async (folder, message) => {
  await expect(move({ 'empty/a.txt': '' }, folder)).rejects.toThrow(message);
  expect(fs.existsSync(folders.content)).toBe(false);
});
