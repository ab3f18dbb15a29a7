import fc from 'fast-check';
import { JSDOM } from 'jsdom';
import { company, CVSS_4_HIGH, CVSS_CRITICAL, exportsOf } from '../../../tests/support/feeds';
import { atomFeed } from './feed';

const { DOMParser } = new JSDOM().window;
const texts = (feed, selector) => [...feed.querySelectorAll(selector)].map((node) => node.textContent);

function parse(xml) {
  const feed = new DOMParser().parseFromString(xml, 'application/xml');
  expect(feed.documentElement.namespaceURI).toBe('http://www.w3.org/2005/Atom');
  return feed;
}

const read = async (path, articles, products) => parse((await exportsOf(articles, products))[path]);

const articles = {
  plain: { title: 'Plain', advisory: null, author: 'A. Writer', date: '2025-03-03' },
  scored: {
    title: 'Scored',
    date: '2025-03-02',
    advisory: { vulnerabilities: [{ cve: 'CVE-2030-1000', cvss: CVSS_CRITICAL }] },
  },
  unscored: { title: 'New' },
};

const roundUp = {
  advisory: {
    vulnerabilities: [
      { cve: 'CVE-2030-1000', cvss: CVSS_CRITICAL },
      {
        id: 'SR-2',
        severity: 'Medium',
        workaround: 'Turn it off',
        credits: ['A <team>'],
        exploited: { date: '2025-02-01', source: 'https://a.test/' },
      },
    ],
  },
  affected: [
    { device: 'widget server', for: ['CVE-2030-1000'], affected: '< 2.0', fixed: '2.0' },
    { device: 'Gadget', for: ['SR-2'], affected: '< 3.0', fixed: "Won't fix", when: 'the portal is on' },
    { device: 'Gizmo', affected: 'none' },
  ],
};

test('the main feed has every article', async () => {
  const feed = await read('/feed.xml', articles);
  expect(texts(feed, 'entry > title')).toEqual(['Plain', 'Scored', 'New']);
  expect(texts(feed, 'entry > id')[0]).toBe('https://example.test/blog/plain');
  expect(texts(feed, 'entry name')).toEqual(['A. Writer', 'Smith & Rao', 'Smith & Rao']);
});

test('the advisory feed gives a severity in each entry', async () => {
  const feed = await read('/advisories/feed.xml', articles);
  expect(texts(feed, 'entry > title')).toEqual(['[Critical] Scored', '[Not scored] New']);
  expect(feed.querySelector('category[scheme]').getAttribute('term')).toBe('Critical');
  expect(texts(feed, 'summary')[0]).toBe(
    'Widget trusts its input. Affects Widget. CVE-2030-1000: 9.8 Critical (CVSS 3.1).',
  );
});

test('an entry names only the affected products, and carries the rest of what the writer said', async () => {
  const feed = await read('/advisories/feed.xml', { roundUp }, [
    { name: 'Widget', aliases: ['Widget Server'] },
  ]);
  expect(texts(feed, 'summary')[0]).toContain('Affects Widget, Gadget. SR-2: Medium, known to be exploited.');
  expect([...feed.querySelectorAll('[scheme$=products]')].map((node) => node.getAttribute('term'))).toEqual([
    'Widget',
    'Gadget',
  ]);
  expect(texts(feed, 'li')).toEqual([
    'SR-2: Medium, known to be exploited. Workaround: Turn it off. Credit: A <team>.',
    'CVE-2030-1000: 9.8 Critical (CVSS 3.1).',
    'widget server (CVE-2030-1000): < 2.0. Fixed in 2.0.',
    "Gadget (SR-2): < 3.0, when the portal is on. Won't fix.",
    'Gizmo: not affected.',
  ]);
});

test('a product’s feed holds only its own flaws, under the same entry id', async () => {
  const files = await exportsOf({ roundup: roundUp, ...articles });
  const [gadget, gizmo] = ['gadget', 'gizmo'].map((name) => files[`/advisories/products/${name}/feed.xml`]);
  expect(texts(parse(gadget), 'entry > :is(id, title)')).toEqual([
    'https://example.test/blog/roundup',
    '[Medium] A flaw in Widget',
  ]);
  expect(gadget).not.toMatch(/CVE-2030-1000|Gizmo/);
  expect(texts(parse(gizmo), 'entry > title')).toEqual(['[Not affected] A flaw in Widget']);
  expect(texts(parse(gizmo), 'summary')[0]).toContain('Does not affect Gizmo.');
});

test('a correction redates the entry and the feed, and is told', async () => {
  const revisions = [
    { date: '2025-03-05', summary: 'Raised' },
    { date: '2025-03-09', summary: 'The fix is now 5.2.' },
  ];
  const feed = await read('/feed.xml', { a: { updated: '2025-03-06', advisory: { revisions } } });
  expect(texts(feed, 'updated')).toEqual(Array(2).fill('2025-03-08T18:30:00.000Z'));
  expect(texts(feed, 'summary')[0]).toMatch(/^Revised 9 Mar 2025: The fix is now 5\.2\. Widget/);
  expect(texts(feed, 'li')).toContain('Revised 5 Mar 2025: Raised.');
});

test('a withdrawal reaches every feed and calls nothing affected', async () => {
  const withdrawn = { date: '2025-04-01', reason: 'It cannot be reached.' };
  const files = await exportsOf({ a: { ...roundUp, advisory: { ...roundUp.advisory, withdrawn } } });
  for (const path of ['/feed.xml', '/advisories/feed.xml', '/advisories/products/gadget/feed.xml']) {
    const entry = parse(files[path]).querySelector('entry');
    expect(texts(entry, 'title, summary')).toEqual([
      '[Withdrawn] A flaw in Widget',
      'Withdrawn 1 Apr 2025: It cannot be reached.',
    ]);
    expect(entry.outerHTML).not.toMatch(/Critical|Medium|CVE-|Gadget|trusts/);
  }
});

test('180 flaws make a short summary, with the worst first', async () => {
  const vulnerabilities = Array.from({ length: 180 }, (_, index) => ({
    cve: `CVE-2030-${1000 + index}`,
    cvss: index === 99 ? CVSS_CRITICAL : CVSS_4_HIGH,
  }));
  const affected = vulnerabilities.map(({ cve }, index) => ({
    device: `Model ${index}`,
    for: [cve],
    affected: '< 2.0',
  }));
  const [summary] = texts(
    await read('/feed.xml', { a: { advisory: { vulnerabilities }, affected } }),
    'summary',
  );
  expect(summary.length).toBeLessThan(400);
  expect(summary).toMatch(/and 172 more\. CVE-2030-1099: 9\.8 Critical.*And 175 more flaws\.$/);
});

test('a feed with no articles is still a feed', async () => {
  expect(texts(await read('/advisories/feed.xml', {}), 'feed > title')).toEqual(['Smith & Rao advisories']);
});

test('any text stays text', () => {
  const unit = fc.constantFrom('<b>', '&amp;', '"', ']]>', 'த', '😀', '\0', '\v', '\uD800', '\uFFFF', 'a');
  fc.assert(
    fc.property(fc.string({ unit }), (title) => {
      const dates = { date: '2025-03-01T00:00:00.000Z', updated: null };
      const article = {
        route: '/blog/a',
        redirectFrom: [],
        title,
        categories: [title],
        author: [title],
        advisory: null,
        ...dates,
      };
      const feed = parse(atomFeed({ title, path: '/feed.xml', page: '/blog', articles: [article] }, company));
      const kept = [...title].filter((character) => !['\0', '\v', '\uD800', '\uFFFF'].includes(character));
      expect(texts(feed, 'entry > title')).toEqual([kept.join('')]);
    }),
    { seed: 1, numRuns: 50 },
  );
});
