import { parse } from 'node-html-parser';
import { advisory, article, review, shell, siteYaml, snapshot } from '../../tests/support/review';
import { renderReview } from './page/render';
import { MANIFEST_PATH } from './format';
import { manifestOf } from './snapshot';

const DRAFT_PAGE = '---\ntitle: D\ndescription: About\ndraft: true\n---\n';

test('the manifest is the same from any folder, and holds nothing of a hidden article', () => {
  const shown = {
    'a.md': article('cover: ./a.png'),
    'a.png': 'pixels',
    '../logo.svg': '<svg/>',
    '../site.yaml': siteYaml('brand: { logo: ./logo.svg }'),
  };
  const hidden = {
    'b.md': article('draft: yes\nredirectFrom: /old', '<a href="https://secret.test">x</a>'),
    'c.md': article('', '', '2999-01-01'),
    '../pages/d.md': DRAFT_PAGE,
  };
  expect(manifestOf(snapshot({ ...shown, ...hidden }))).toEqual(manifestOf(snapshot(shown)));
});

test('a draft alone is no change', async () => {
  const { all, asked } = await review(
    { 'a.md': article() },
    { 'a.md': article(), 'b.md': article('draft: true'), '../pages/d.md': DRAFT_PAGE },
  );
  expect(all('main', 'data-state')).toEqual(['none']);
  expect(all('#drafts [data-route]', 'data-route')).toEqual(['/blog/b', '/d']);
  expect(asked).toEqual([MANIFEST_PATH]);
});

test('changed facts follow the answers, in plain words', async () => {
  const more = '      kevAdded: 2025-02-03\ntimeline: [{ date: Jul 2025, event: Fixed }]';
  const { all } = await review({ 'a.md': advisory('12.7', 'L') }, { 'a.md': advisory('12.7.1', 'N', more) });
  expect(all('section', 'id').slice(0, 2)).toEqual(['answers', 'facts']);
  expect(all('#facts li')).toEqual([
    'macOS: fixed version 12.7 → 12.7.1',
    'CVE-2025-0001: severity High → Critical',
    'CVE-2025-0001: score 8.8 → 9.8',
    expect.stringMatching(/vector .*PR:L.* → .*PR:N/),
    'CVE-2025-0001: KEV listing date added: 3 Feb 2025',
    'timeline date added: Jul 2025 (timeline event Fixed)',
  ]);
});

test('a changed page has both links, its words as text, and its new outside links', async () => {
  const link = (url) => `<a href="${url}">see</a>`;
  const { all, asked, origin } = await review(
    { 'a.md': article('', `Read &lt;script&gt; now ${link('https://x.test/1')}`), 'b.md': article() },
    {
      'a.md': article('', `Read &lt;iframe&gt; now ${link('https://x.test/2')} ${link('https://y.test/')}`),
      'b.md': article(),
    },
  );
  expect(all('#pages a', 'href')).toEqual([`${origin}/blog/a`, '/blog/a']);
  expect([all('#pages del')[0], all('#pages ins')[0]]).toEqual(['<script>', '<iframe>']);
  expect(all('script, iframe')).toEqual([]);
  expect(all('#links li')).toEqual(['https://x.test/2', 'https://y.test/ new host']);
  expect(asked).toHaveLength(2);
});

test('a rename with redirectFrom is a move; a lost page or redirect gives 404', async () => {
  const { all, statuses } = await review(
    { 'a.md': article('redirectFrom: /older'), 'gone.md': article(), 'hid.md': article() },
    {
      'b.md': article('redirectFrom: /blog/a'),
      'hid.md': article('draft: true'),
      'soon.md': article('', 'Quite another matter is told here', '2999-01-01'),
    },
  );
  expect(statuses).toEqual(['moved /blog/b', 'added /blog/soon', 'removed /blog/gone', 'removed /blog/hid']);
  expect(all('#notFound li', 'data-route')).toEqual(['/blog/gone', '/blog/hid', '/older']);
  // The check refuses a redirect from the address of a draft.
  expect(all('#notFound li').map((text) => text.includes('redirectFrom'))).toEqual([true, false, true]);
});

test("a removed advisory's CSAF document and product page give 404, and no redirect is advised", async () => {
  const { all } = await review({ 'a.md': advisory('12.7', 'L') }, { 'a.md': article() });
  expect(all('#notFound li', 'data-route')).toEqual(
    expect.arrayContaining(['/.well-known/csaf/2025/a.json', '/advisories/products/macos']),
  );
  expect(all('#notFound')[0]).not.toContain('redirectFrom');
});

test('nor is one advised for an OSV record or its zip', async () => {
  const products = { '../products.yaml': '- { name: macOS, purl: pkg:npm/mac }' };
  const { all } = await review(
    { ...products, 'a.md': advisory('12.7.0').replace('12.x', '< 12.7.0') },
    { 'a.md': article() },
  );
  expect(all('#notFound li', 'data-route')).toContain('/osv/npm/all.zip');
  expect(all('#notFound')[0]).not.toContain('redirectFrom');
});

test('a published article with a future date shows its changed words, and that it goes offline', async () => {
  const { all, statuses } = await review(
    { 'a.md': article('', '<p>Old words.</p>') },
    { 'a.md': article('', '<p>Old words.</p><p>A new sentence.</p>', '2999-01-01') },
  );
  expect(statuses).toEqual(['changed /blog/a']);
  expect(all('#pages ins')).toEqual(['A new sentence.']);
  expect(all('#pages .note')[0]).toContain('offline until 1 Jan 2999');
  expect(all('#notFound li', 'data-route')).toEqual(['/blog/a']);
});

test('a file renamed with no redirect is one moved page, with its changed fact and the line that mends it', async () => {
  const other = article('', 'Nothing to do with it');
  const before = { 'a.md': advisory('12.7', 'L'), 'gone.md': article('', 'An old story') };
  const { all, statuses } = await review(before, { 'b.md': advisory('12.8', 'L'), 'other.md': other });
  expect(statuses).toEqual(['moved /blog/b', 'added /blog/other', 'removed /blog/gone']);
  expect(all('#facts li')).toEqual(['macOS: fixed version 12.7 → 12.8']);
  expect(all('#pages .note')[0]).toBe('Moved from /blog/a, which does not redirect here.');
  expect(all('#revisions pre')[0]).toBe('redirectFrom: [/blog/a]');
});

test('new keys show with no word of them here, and only when they are set', async () => {
  const more =
    "brand: { color: '#0f766e', logo: ./logo.svg }\nnavigation: { header: [{ label: Research, href: /blog }] }";
  const { all } = await review(
    { 'a.md': article(), '../site.yaml': siteYaml() },
    {
      'a.md': article('pageTitle: Short\nbutton: no'),
      '../site.yaml': siteYaml(`${more}\ncountersConfirmed: yes\npageTitles: address`),
      '../logo.svg': '<svg/>',
    },
  );
  expect(all('#facts li').sort()).toEqual([
    'brand color added: #0f766e',
    'brand logo added: ./logo.svg',
    'button added: no',
    'counters confirmed added: yes',
    'navigation header added: Research, /blog',
    'page title added: Short',
  ]);
});

test('a replaced picture, an edit to formatting and a setting all show', async () => {
  const files = (pixels, body, phone) => ({
    '../site.yaml': siteYaml().replace(/^phone: .*/m, `phone: ${phone}`),
    'a.md': article('cover: ./a.png'),
    'a.png': pixels,
    'b.md': article('', body),
  });
  const { all } = await review(files('one', 'Word', 100), files('two', '<b>Word</b>', 123));
  expect(all('[data-route="/blog/a"] .note')).toEqual(['File ./a.png replaced.']);
  expect(all('[data-route="/blog/b"] .note')[0]).toContain('formatting');
  expect(all('#facts li')).toEqual(['phone 100 → 123']);
});

test('a page whose published text does not arrive is listed, and said to be uncompared', async () => {
  const { all, statuses } = await review(
    { 'a.md': advisory('12.7', 'L') },
    { 'a.md': advisory('12.8', 'L') },
    { withData: false },
  );
  expect(statuses).toEqual(['changed /blog/a']);
  expect(all('.lead')[0]).toContain('facts and links may be missing');
  expect(all('#answers .note')[0]).toContain('could not be worked out');
  expect(all('.tally [data-urgent]', 'href')).toEqual(['#answers']);
});

test('with no published site, the page says why and still lists warnings', () => {
  const warnings = [{ file: 'a.md', line: 3, cause: 'Odd.', fix: 'Mend it.' }];
  const page = parse(
    renderReview({ company: 'Firm', outcome: { problem: 'No answer.' }, warnings, hidden: [] }, shell('')),
  );
  expect(page.querySelector('[data-state="unreachable"] .lead').text).toContain('No answer.');
  expect(page.querySelectorAll('section').map(({ id }) => id)).toEqual(['warnings', 'drafts']);
  expect(page.querySelector('#warnings li').text).toContain('a.md:3');
});
