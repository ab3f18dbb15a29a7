import fs from 'node:fs';
import { reviewAgainst, snapshot } from '../../tests/support/review';
import { dataPath, MANIFEST_PATH } from './format';
import { manifestOf } from './snapshot';

/** Two pages that release 1 published and the files behind them, with one small picture in place of the real ones. */
const { manifest, pages, files } = JSON.parse(fs.readFileSync('tests/fixtures/format-1-site.json', 'utf8'));
const served = new Map(
  Object.entries(pages).map(([digest, data]) => [dataPath(digest), JSON.stringify(data)]),
);
served.set(MANIFEST_PATH, JSON.stringify(manifest));
const [ROUTE, FILE] = ['/blog/cve20254123-blog', 'cve20254123-blog.mdx'];

/** The advisory as this release lays it out: other words in its summary, and the cover last. */
function markupOf(text) {
  const [head, , cover, body] = text.split(/(§ Advisory summary[^]*Atom feed .*)\n(.*)/);
  const lines = [head, body, cover].join('\n').replaceAll('<', '&lt;').split('\n');
  return `<section aria-labelledby="advisorySummary">New words</section><p>${lines.join('</p><p>')}</p>`;
}
const markup = markupOf(pages[manifest.pages.find(({ route }) => route === ROUTE).digest].text);

async function preview(edit = (text) => text, name = FILE) {
  const { [FILE]: source, ...others } = files;
  const built = snapshot(
    { ...others, [name]: edit(source) },
    { [`/blog/${name.slice(0, -4)}`]: edit(markup) },
  );
  const result = await reviewAgainst(served, built);
  return { ...result, page: result.outcome.pages.find(({ before }) => before?.route === ROUTE) };
}

test('unedited files show no change, whatever the templates now say', async () => {
  const { page, all } = await preview();
  expect(page).toBeUndefined();
  expect(all('#answers li, #facts li, #revisions li, #links li, #notFound li')).toEqual([]);
});

test('an edit shows its answers, facts and words, and nothing else', async () => {
  const { all, page } = await preview((text) =>
    text.replaceAll('11.6.0 to 11.6.1', '11.6.0').replaceAll('11.6.1+security-01', '11.6.1'),
  );
  expect(all('#answers li')).toEqual(['Grafana 11.6.1 was affected, and would now be not affected']);
  expect(all('#facts li')).toEqual([
    'Grafana: affected versions 11.6.0 to 11.6.1 → 11.6.0',
    'Grafana: fixed version 11.6.1+security-01 → 11.6.1',
  ]);
  expect(all('#revisions pre')).toEqual([expect.stringContaining('revisions:')]);
  expect(page.passages.map(({ runs }) => runs[0].text)).toEqual(['Grafana | 11.6.0']);
});

test('knows the identity that release 1 gave', async () => {
  expect((await preview(undefined, 'renamed.mdx')).all('#revisions pre')).toEqual([
    `redirectFrom: [${ROUTE}]`,
  ]);
});

test("release 1 reads only format 1, so it declines this release's manifest and cannot misread it", () => {
  expect(manifestOf(snapshot({})).format).toBeGreaterThan(manifest.format);
});
