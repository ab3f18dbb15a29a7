import { article, read } from '../../../tests/support/content';

const body = (text) => read(article(text));

test.each([
  ...['note', 'tip', 'important', 'warning', 'caution'].flatMap((type) => [
    [`> [!${type.toUpperCase()}]\n> a`, `<Callout type="${type}"><p>a</p></Callout>`],
    [`:::${type}\n\na\n\n:::`, `<Callout type="${type}"><p>a</p></Callout>`],
  ]),
  ['> [!danger]- A & "b"\n> c', '<Callout type="caution" label="danger" title="A & "b""><p>c</p></Callout>'],
  ['> [!NOTE] a **b**', '<Callout type="note"><p>a <strong>b</strong></p></Callout>'],
  ['> [!NOTE]  \n> a\n>\n> - b', '<Callout type="note"><p>a</p><ul><li>b</li></ul></Callout>'],
  ['> \\[!NOTE]', '<blockquote>\n<p>[!NOTE]</p>\n</blockquote>'],
  ...[':::tip[T]', '::: tip T', ':::tip{title="T"}', '::: {.callout-tip title="T"}'].map((opener) => [
    `${opener}\n- a\n:::\nb`,
    '<Callout type="tip" title="T"><ul><li>a</li></ul></Callout><p>b</p>',
  ]),
  ['::::note\n:::tip\na\n:::\n::::', '<Callout type="note"><Callout type="tip"><p>a</p></Callout></Callout>'],
  ['## **A** {#B_c}\n## D {: #d}', '<h2 id="B_c"><strong>A</strong></h2><h2 id="d">D</h2>'],
  ['## Fix\n## B {#fix}', '<h2 id="fix-1">Fix</h2><h2 id="fix">B</h2>'],
  ['## `{#a}`', '<h2 id="a"><code>{#a}</code></h2>'],
])('%j', async (text, html) => expect(await body(text)).toMatchObject({ html, problems: [] }));

test.each([
  [':::note\na', ':::notea', /:7: warning: .*not closed/],
  ['a\n\n:::', 'a:::', /:9: warning: .*closes nothing/],
  [':::tabs\na\n:::', ':::tabsa:::', /:7: warning: .*not a kind of callout/],
  ['> [!WARNNING]', '\n[!WARNNING]\n', /:7: warning: .*Did you mean "warning"/],
  ['## A {#a}\n## B {#a}', 'AB', /:8: warning: The id "a" is taken/],
  ['a\n\n$\\nope{x}$', 'a\\nope{x}', /:9: warning: The formula .* cannot be read/],
  ['$\\href{https://a.example}{x}$', '\\href{https://a.example}{x}', /:7: warning: The formula/],
])('%j keeps its text, with a warning', async (typed, text, message) => {
  expect(await body(typed)).toMatchObject({ text, problems: [expect.stringMatching(message)] });
});

describe('formulas', () => {
  test.each([
    ['$k_{1} \\cdot \\{x\\}_{2}$', 'k1⋅{x}2', '<msub><mi>k</mi><mn>1</mn></msub>'],
    ['$p*q*r$', 'p∗q∗r', '<p><math '],
    ['$`a+b`$', 'a+b', '<p><math '],
    ['$2^{128}$ costs $5 or $6', '2128 costs $5 or $6', '<msup>'],
    ['$5% x^2$', '5%x2', '<msup>'],
    ['$\\text{<b>}$', '<b>', '<mtext>&lt;b></mtext>'],
    ['$$\na_i + b_j\n$$', 'ai+bj', '<math display="block"'],
    ['$$\na \\\\ b\n$$', 'ab', '</mtr><mtr>'],
    ['$$a^2$$', 'a2', '<math display="block"'],
    ['```math\na^2\n```', 'a2', '<math display="block"'],
    ['> $$\n> a^2\n> $$', '\na2\n', '<math display="block"'],
  ])('%j becomes MathML', async (typed, text, part) => {
    expect(await body(typed)).toMatchObject({ text, html: expect.stringContaining(part), problems: [] });
  });

  test('a bar over a symbol needs no style sheet', async () => {
    expect(JSON.stringify((await body('$\\overline{x}$')).body.tree)).toContain(
      '"borderTop":"0.065em solid"',
    );
  });
});
