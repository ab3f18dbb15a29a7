import { parse } from 'node-html-parser';
import fs from 'node:fs';
import http from 'node:http';
import os from 'node:os';
import path from 'node:path';
import { readSettings } from '../../pipeline/settings';
import { readOutline } from '../../pipeline/document';
import { projectFolders } from '../../pipeline/folders';
import { listPlaces } from '../../site/check';
import { compareSites } from './compare';
import { dataPath, MANIFEST_PATH } from './format';
import { previewMarks } from './marks';
import { renderReview } from './page/render';
import { openPublished } from './published';
import { manifestOf, takeSnapshot } from './snapshot';

const { settings } = readSettings(projectFolders());
const root = fs.mkdtempSync(path.join(os.tmpdir(), 'review-'));
const shell = (main) => `<html><head></head><body><main>${main}</main></body></html>`;
const article = (more = '', body = '', date = '2025-06-01') =>
  `---\ntitle: A\ndescription: About\ncategories: News\ndate: ${date}\n${more}\n---\n${body}`;
const advisory = (fixed, needs, more = '') =>
  article(`affected: [{ device: macOS, affected: 12.x, fixed: ${fixed} }]
advisory:
  vendor: V
  products: P
  vulnerabilities:
    - cve: CVE-2025-0001
      cvss: CVSS:3.1/AV:N/AC:L/PR:${needs}/UI:N/S:U/C:H/I:H/A:H
${more}`);

afterAll(() => fs.rmSync(root, { recursive: true }));

/** Frontmatter goes through the real reader. A file's body stands in for its built markup. */
function snapshot(files, changed = {}) {
  const folders = { ...projectFolders(), content: fs.mkdtempSync(path.join(root, 'content-')) };
  fs.mkdirSync(path.join(folders.content, 'blog'));
  for (const [name, text] of Object.entries(files))
    fs.writeFileSync(path.join(folders.content, 'blog', name), text);
  const documents = listPlaces(folders).map(readOutline);
  const htmlOf = (route) => shell(files[`${path.basename(route)}.md`]?.split('\n---\n')[1] ?? '');
  return takeSnapshot({ documents, settings: { ...settings, ...changed }, copied: [] }, htmlOf);
}

async function review(before, after, { changed, withData = true } = {}) {
  const [old, preview] = [snapshot(before), snapshot(after, changed)];
  const served = new Map(withData ? old.pages.map(({ digest, json }) => [dataPath(digest), json]) : []);
  served.set(MANIFEST_PATH, JSON.stringify(manifestOf(old)));
  const asked = [];
  const server = http.createServer(({ url }, response) => asked.push(url) && response.end(served.get(url)));
  await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));
  const origin = `http://127.0.0.1:${server.address().port}`;
  const outcome = await compareSites(await openPublished(origin), preview);
  server.close();
  const page = parse(
    renderReview({ company: 'Firm', outcome, warnings: [], hidden: preview.hidden }, shell('')),
  );
  const all = (selector, name) =>
    page.querySelectorAll(selector).map((found) => (name ? found.getAttribute(name) : found.text.trim()));
  const statuses = outcome.pages.map(({ status, route }) => `${status} ${route}`);
  return { all, statuses, asked, origin };
}

test('the manifest is the same from any folder, and holds nothing of a hidden article', () => {
  const shown = { 'a.md': article('cover: ./a.png'), 'a.png': 'pixels' };
  const hidden = {
    'b.md': article('draft: yes\nredirectFrom: /old', '<a href="https://secret.test">x</a>'),
    'c.md': article('', '', '2999-01-01'),
  };
  expect(manifestOf(snapshot({ ...shown, ...hidden }))).toEqual(manifestOf(snapshot(shown)));
});

test('a draft alone is no change', async () => {
  const { all, asked } = await review(
    { 'a.md': article() },
    { 'a.md': article(), 'b.md': article('draft: true') },
  );
  expect(all('main', 'data-state')).toEqual(['none']);
  expect(all('#drafts [data-route]', 'data-route')).toEqual(['/blog/b']);
  expect(asked).toEqual([MANIFEST_PATH]);
});

test('changed facts come first, in plain words', async () => {
  const more = '      kevAdded: 2025-02-03\ntimeline: [{ date: Jul 2025, event: Fixed }]';
  const { all } = await review({ 'a.md': advisory('12.7', 'L') }, { 'a.md': advisory('12.7.1', 'N', more) });
  expect(all('section', 'id')[0]).toBe('facts');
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
      'soon.md': article('', '', '2999-01-01'),
    },
  );
  expect(statuses).toEqual(['moved /blog/b', 'added /blog/soon', 'removed /blog/gone', 'removed /blog/hid']);
  expect(all('#notFound li', 'data-route')).toEqual(['/blog/gone', '/blog/hid', '/older']);
});

test("a removed advisory's CSAF document gives 404", async () => {
  const { all } = await review({ 'a.md': advisory('12.7', 'L') }, { 'a.md': article() });
  expect(all('#notFound li', 'data-route')).toEqual(['/.well-known/csaf/2025/a.json']);
});

test('a replaced picture, an edit to formatting and a setting all show', async () => {
  const files = (pixels, body) => ({
    'a.md': article('cover: ./a.png'),
    'a.png': pixels,
    'b.md': article('', body),
  });
  const { all } = await review(files('one', 'Word'), files('two', '<b>Word</b>'), {
    changed: { phone: '123' },
  });
  expect(all('[data-route="/blog/a"] .note')).toEqual(['File ./a.png replaced.']);
  expect(all('[data-route="/blog/b"] .note')[0]).toContain('formatting');
  expect(all('#facts li')).toEqual([`phone ${settings.phone} → 123`]);
});

test('a page whose published text does not arrive is listed, and said to be uncompared', async () => {
  const { all, statuses } = await review(
    { 'a.md': advisory('12.7', 'L') },
    { 'a.md': advisory('12.8', 'L') },
    { withData: false },
  );
  expect(statuses).toEqual(['changed /blog/a']);
  expect(all('.lead')[0]).toContain('facts and links may be missing');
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

test('the bar and noindex are added to a page', () => {
  const marked = previewMarks('1 changed')(shell('Words'));
  expect(parse(marked).querySelector('body > #previewBar a').getAttribute('href')).toBe('/review');
  expect(parse(marked).querySelector('head > meta[name="robots"]').getAttribute('content')).toBe('noindex');
});
