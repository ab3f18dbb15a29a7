/** @jest-environment jsdom */
import fc from 'fast-check';
import { advisory, advisoryArticle, CRITICAL, flaw } from '../../../../tests/support/advisory';
import { feedFiles } from '.';

const company = { name: 'Smith & Rao', url: 'https://example.test', email: 'mail@example.test' };
const article = (fields) => ({ ...advisoryArticle(), author: [], categories: ['Notes'], ...fields });
const texts = (feed, selector) => [...feed.querySelectorAll(selector)].map((node) => node.textContent);

function read(path, articles) {
  const feed = new DOMParser().parseFromString(feedFiles({ company, articles })[path], 'application/xml');
  expect(feed.documentElement.namespaceURI).toBe('http://www.w3.org/2005/Atom');
  return feed;
}

const articles = [
  article({ route: '/blog/plain', title: 'Plain', advisory: null, author: ['A. Writer'] }),
  article({ title: 'Scored', advisory: advisory({ vulnerabilities: [flaw({ rating: CRITICAL })] }) }),
  article({ route: '/blog/new', title: 'New' }),
];

test('the main feed has every article', () => {
  const feed = read('feed.xml', articles);
  expect(texts(feed, 'entry > title')).toEqual(['Plain', 'Scored', 'New']);
  expect(texts(feed, 'entry > id')[0]).toBe('https://example.test/blog/plain');
  expect(texts(feed, 'entry name')).toEqual(['A. Writer', 'Smith & Rao', 'Smith & Rao']);
});

test('the advisory feed gives a severity in each entry', () => {
  const feed = read('advisories/feed.xml', articles);
  expect(texts(feed, 'entry > title')).toEqual(['[Critical] Scored', '[Not scored] New']);
  expect(feed.querySelector('category[scheme]').getAttribute('term')).toBe('Critical');
  expect(texts(feed, 'summary')[0]).toContain('CVE-2030-1000: 9.8 Critical (CVSS 3.1)');
});

test('an edited date shows in the entry and the feed, and keeps the id', () => {
  const updated = '2031-01-01T00:00:00.000Z';
  const feed = read('feed.xml', [articles[0], { ...articles[1], updated }]);
  expect(texts(feed, 'updated')).toEqual([updated, articles[0].date, updated]);
  expect(texts(feed, 'entry > id')[1]).toBe('https://example.test/blog/widget');
});

test('a feed with no articles is still a feed', () => {
  expect(texts(read('advisories/feed.xml', []), 'feed > title')).toEqual(['Smith & Rao advisories']);
});

test('any text stays text', () => {
  const unit = fc.constantFrom('<b>', '&amp;', '"', ']]>', 'த', '😀', '\0', '\v', '\uD800', '\uFFFF', 'a');
  fc.assert(
    fc.property(fc.string({ unit }), (title) => {
      const feed = read('feed.xml', [article({ title, categories: [title], author: [title] })]);
      const kept = [...title].filter((character) => !['\0', '\v', '\uD800', '\uFFFF'].includes(character));
      expect(texts(feed, 'entry > title')).toEqual([kept.join('')]);
    }),
    { seed: 1, numRuns: 50 },
  );
});
