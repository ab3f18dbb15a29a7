import fc from 'fast-check';
import { article, read } from '../../../tests/support/content';

const body = (text) => read(article(text));

describe('text stays as typed', () => {
  test.each([
    'Affects <=2.4.1, <1.9 and >=3.0.',
    'A Map<K, V>, a Vec<T> and <affected host>.',
    'It prints {7*7}, ${HOME} and {{name}}.',
    'import x from "y"',
    'export const a = 1',
    '<img src=x onerror=alert(1)>',
    '<a href="/" onclick="go()">link</a>',
    '<script>a*b*c</script>',
    '<iframe src="https://example.com"></iframe>',
    '<div style="position:fixed">x</div>',
    'Use a <table>, a <b> tag or an <img> tag.',
    'a <b and c> d',
    'A stray <td>cell</td> or </div>.',
    '<?php echo 1; ?> and <![CDATA[x]]> and <!DOCTYPE html>',
    'An open <!-- comment and {/* another',
    '1.0~1.4 and 2.0~2.2',
    '<Section>not in articles</Section>',
  ])('%s', async (text) => {
    expect((await body(text)).html).toBe(`<p>${text.replaceAll('<', '&lt;')}</p>`);
  });

  test('any mix of brackets, braces and names', () => {
    const pieces = fc.constantFrom(
      '<',
      '>',
      '{',
      '}',
      '/',
      '=',
      '"',
      ' ',
      'T',
      'script',
      'x1',
      '$',
      '(',
      ')',
      '?',
    );
    return fc.assert(
      fc.asyncProperty(fc.array(pieces, { maxLength: 25 }), async (parts) => {
        const text = `a ${parts.join('')} z`;
        const result = await body(text);
        expect([result.text, result.problems]).toEqual([text, []]);
      }),
      { seed: 1, numRuns: 150 },
    );
  });

  test('no mix of markup crashes the reader or yields an unsafe element', () => {
    const pieces = fc.constantFrom(
      ...[
        '<Callout>',
        '</Callout>',
        '<Button href="/">',
        '</Button>',
        '<Timeline />',
        '<table>',
        '</table>',
        '<tr>',
      ],
      ...[
        '<td>',
        '<b>',
        '</b>',
        '<pre>',
        '</pre>',
        '<script>',
        '</script>',
        '<!--',
        '-->',
        '{/*',
        '*/}',
        '<a href="javascript:x">',
      ],
      ...[
        '</a>',
        '\n',
        '\n\n',
        '    ',
        '\t',
        '> ',
        '- ',
        '# ',
        '```',
        '|',
        '[^a]',
        '[^a]: ',
        '*',
        'x',
        '<Figure\n',
        '/>',
      ],
    );
    return fc.assert(
      fc.asyncProperty(fc.array(pieces, { maxLength: 20, size: 'max' }), async (parts) => {
        const { html, problems } = await body(parts.join(''));
        expect(html).not.toMatch(/<script|<[^>]*href="javascript[^>]*>/);
        expect(problems.join()).not.toContain('cannot be read');
      }),
      { seed: 2, numRuns: 400 },
    );
  });

  test('Markdown goes on after a line that starts with a tag', async () => {
    expect((await body('<script> is filtered\n## Next')).html).toContain('<h2 id="next">Next</h2>');
  });

  test('a paragraph with thousands of markers keeps them all', async () => {
    const { text, problems } = await body('a* '.repeat(4000).trim());
    expect(text).toBe('a* '.repeat(4000).trim());
    expect(problems).toEqual([expect.stringMatching(/:7: warning: .*over 3,000/)]);
  });
});

test.each([
  ['a <!-- x -- y -->b {/* z */}c', '<p>a b c</p>'],
  ['<!-- one\n\n# two -->\nafter', '<p>after</p>'],
  ['<!-- one\n\ntwo --> *after*', '<p> <em>after</em></p>'],
  ['`<!-- kept -->`', '<p><code>&lt;!-- kept --></code></p>'],
  ['2<sup>8</sup><BR><kbd>x</kbd>', '<p>2<sup>8</sup><br/><kbd>x</kbd></p>'],
  [
    '<table>\n    <tr><td>a<td colspan=2>*b*</tr>\n</table>',
    /^<table><tbody><tr><td>a<\/td><td colSpan="2"><em>b<\/em>/,
  ],
  [
    '<details open>\n<summary>S</summary>\n\n- a\n\n</details>',
    /<details open="true">\s*<summary>S<\/summary>\s*<ul><li>a/,
  ],
  ['<pre>\n  *a* <T> &amp;\n\n  b\n</pre>', '<pre>  *a* &lt;T> &\n\n  b\n</pre>'],
  ['<Callout type="tip">\n**a**\n</Callout>', '<Callout type="tip"><p><strong>a</strong></p></Callout>'],
  ['<Callout title=\'a "b" &amp; >\'>c</Callout>', '<Callout title="a "b" & >"><p>c</p></Callout>'],
  ['<Callout\n  type="tip"\n>\na\n</Callout>', '<Callout type="tip"><p>a</p></Callout>'],
  ['<Steps>\n1. a\n</Steps>\nb', '<Steps><ol><li>a</li></ol></Steps><p>b</p>'],
  [
    '<Callout>\na\n\n    *b*\n</Callout>\n\n    c',
    '<Callout><p>a</p><p><em>b</em></p></Callout><pre><code>c\n</code></pre>',
  ],
  ['> <Callout>\n> a\n> </Callout>', /^<blockquote>\s*<Callout><p>a<\/p><\/Callout>/],
  ['a <Button href="/blog">b</Button> c', '<p>a <Button href="/blog">b</Button> c</p>'],
  ['<Button href="/blog">\n\nb\n\n</Button>', /^<p><Button href="\/blog">\s*b\s*<\/Button>\s*<\/p>$/],
  ['\\<Callout> and `<Callout>`', '<p>&lt;Callout> and <code>&lt;Callout></code></p>'],
  ['    <Callout>', '<pre><code>&lt;Callout>\n</code></pre>'],
  [
    '```js\nconst a\n```',
    /<pre language="js"><code className="language-js"><span className="hljs-keyword">const/,
  ],
  ['```text\n<a>\n```', '<pre language="text"><code className="language-text">&lt;a>\n</code></pre>'],
  ['# A title\n\n## B\n\n## B', '<h2 id="b">B</h2><h2 id="b-1">B</h2>'],
  [
    '<table>\n  <tr><td style="color:red">1</td></tr>\n\n    <tr><td>2</td></tr>\n</table>',
    '<table><tbody><tr><td>1</td></tr><tr><td>2</td></tr></tbody></table>',
  ],
  [
    '<Button href="/">to a@example.com</Button>',
    '<p><Button href="/">to <span>a@example.com</span></Button></p>',
  ],
  ['<Button href="/">\n\n- a\n\n</Button>', /^<Button href="\/">\s*<ul>/],
  ['http://evil[.]example/a', '<p>http://evil[.]example/a</p>'],
  ['snake\\_case', '<p>snake_case</p>'],
  ['# Other\n\n## B', '<h2 id="other">Other</h2><h3 id="b">B</h3>'],
  ['<a name="x"></a>[go](#x)', '<p><a id="user-content-x"/><a href="#user-content-x">go</a></p>'],
])('%j', async (text, expected) => {
  const { html, problems } = await body(text);
  expect(problems).toEqual([]);
  expect(html).toEqual(typeof expected === 'string' ? expected : expect.stringMatching(expected));
});

test('footnotes link both ways', async () => {
  const { html, ids } = await body('a[^n]\n\n[^n]: b');
  const targets = [...html.matchAll(/href="#([^"]+)"/g)].map(([, id]) => id);
  expect(targets).toEqual(['user-content-fn-n', 'user-content-fnref-n']);
  expect(ids).toEqual(expect.arrayContaining(targets));
});

test('thousands of footnotes each keep their own note', async () => {
  const numbers = Array.from({ length: 3000 }, (_, index) => index + 1);
  const paragraphs = [...numbers.map((n) => `a[^${n}]`), ...numbers.map((n) => `[^${n}]: note ${n}`)];
  const { html, problems } = await body(paragraphs.join('\n\n'));
  const notes = [...html.matchAll(/<li id="user-content-fn-(\d+)">\s*<p>note \1 /g)];
  expect([notes.map(([, n]) => Number(n)), problems]).toEqual([numbers, []]);
});

describe('link schemes', () => {
  const places = (url) => [
    `[a](<${url}>)`,
    `[a][r]\n\n[r]: <${url}>`,
    `<a href="${url}">a</a>`,
    `<Button href="${url}">a</Button>`,
    `![a](<${url}>)`,
    `<img src="${url}" alt="a">`,
    `<Figure src="${url}" alt="a" />`,
  ];
  const refused = [
    'javascript:x',
    'JaVaScRiPt:x',
    ' javascript:x',
    'java&#9;script:x',
    'data:image/png,x',
    'tel:1',
    'ftp://a',
  ];

  test.each(refused.flatMap(places))('empties %j', async (text) => {
    const { html, problems } = await body(text);
    expect(html).toMatch(/ (href|image)=""/);
    expect(problems).toEqual([expect.stringMatching(/^blog\/a.mdx:7: warning: .*scheme/)]);
  });

  test.each(['http://a', 'https://a', 'irc://a', 'ircs://a', 'mailto:a', 'xmpp:a'])(
    'keeps %s, in any case',
    async (url) => {
      for (const text of places(url.replace(/^\w+/, (scheme) => scheme.toUpperCase()))) {
        expect(await body(text)).toMatchObject({ html: expect.stringContaining(`="${url}"`), problems: [] });
      }
    },
  );

  test('empties one in frontmatter', async () => {
    const { meta, problems } = await read(article('', { cover: 'javascript:x' }));
    expect(meta.cover).toBe('');
    expect(problems).toEqual([expect.stringMatching(/:6: warning: .*scheme/)]);
  });
});

describe('a comment that runs past its paragraph', () => {
  test.each(['a <!-- b\n\nc -->', 'a {/* b\n\nc */}'])('is reported in %j', async (text) => {
    expect((await body(text)).problems).toEqual([expect.stringMatching(/:7: error: .*runs past/)]);
  });

  test.each(['a <!-- b', '**a <!-- b**', '_a **b <!-- c**_'])(
    'does not open in the link %j',
    async (label) => {
      expect((await body(`[${label}](https://example.com)\n\nd -->`)).problems).toEqual([]);
    },
  );
});
