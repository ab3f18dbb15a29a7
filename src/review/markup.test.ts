import { frameWords, mainWords } from './markup';

const SITE = 'https://own.test';
const page = (main) =>
  `<html><head><title>Tab</title></head><body><header><nav><a href="/about">About</a></nav></header><main id="m">${main}</main><footer>Foot</footer><script>run()</script></body></html>`;
const read = (main) => mainWords(page(main), SITE);

test('gives a line for each block, and keeps inline words together', () => {
  const { text } = read(
    '<h2>Fix</h2><p>Up<b>date</b>\nto <!-- -->1 &amp; &lt;b&gt;</p><table><tr><td>iOS</td><td>16</td></tr></table><dl><dt>Scope</dt><dd><a href="#a">One</a><a href="#b">Two</a></dd></dl><pre><code><span>a</span>\nb</code></pre>',
  );
  expect(text).toBe('§ Fix\nUpdate to 1 & <b>\niOS | 16\nScope: One Two\na\nb');
});

test("shows a link's target and a picture's text", () => {
  const { text } = read(
    '<p><a href="/contact">Ask</a> <a href="#fn">1</a> <img src="/a.webp" alt="A map"/></p>',
  );
  expect(text).toBe('Ask ‹/contact› 1 [picture: A map]');
});

test('reads the lines of a list of indicators, and not its download address', () => {
  const html = '<div><a href="data:text/plain,a%2Eexample">Download</a></div><pre>a[.]example</pre>';
  expect(read(html)).toEqual({ text: 'Download\na[.]example', links: [] });
});

test('leaves out what follows from other text', () => {
  const html =
    '<nav>Home</nav><ul data-derived="true"><li><a href="https://x.test">Card</a></li></ul><p>Own</p>';
  expect(read(html)).toEqual({ text: 'Own', links: [] });
});

test('collects outside addresses once each, with look-alike hosts as punycode', () => {
  const links = [
    'https://аpple.test/?a=1&amp;b',
    '//b.test',
    'HTTPS://B.test/',
    `${SITE}/about`,
    '/blog',
    '',
  ];
  const html = `${links.map((href) => `<a href="${href}">x</a>`).join('')}<img src="https://c.test/p.png"/>`;
  expect(read(html).links).toEqual([
    'https://xn--pple-43d.test/?a=1&b',
    'https://b.test/',
    'https://c.test/p.png',
  ]);
});

test('reads the header and the footer apart from the page', () => {
  expect(frameWords(page('<p>Own</p>'), SITE).text).toBe('About ‹/about›\nFoot');
});

test("reads only the links of an advisory's summary, whose words are compared as facts", () => {
  const html =
    '<section aria-labelledby="advisorySummary"><a href="https://x.test/">Patch</a></section><p>Own</p>';
  expect(read(html)).toEqual({ text: 'Own', links: ['https://x.test/'] });
});
