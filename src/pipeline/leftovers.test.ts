import { article, check, read } from '../../tests/support/content';
import { record } from '../../tests/support/cve-record';
import { advisoryDraft } from '../cli/new/advisory';
import { articleDraft } from '../cli/new/article';

/** Each line that a warning about a leftover points at. */
async function leftoversIn(text) {
  const warnings = (await check({ 'blog/a.mdx': text })).filter((line) =>
    line.includes('left from the draft'),
  );
  return warnings.map((warning) => text.split('\n')[Number(/:(\d+): warning/.exec(warning)[1]) - 1].trim());
}
const published = ({ text }) => text.replace('draft: true\n', '');

test('warns of each sample in a new article, once it is no draft', async () => {
  const draft = articleDraft('Hello', '2025-06-01');
  expect(await leftoversIn(draft.text)).toEqual([]);
  expect(await leftoversIn(published(draft))).toEqual(
    [/^description: /, /^Open with/, /^## First heading/, /^Write the/].map((line) =>
      expect.stringMatching(line),
    ),
  );
});

test('warns of the box and the missing names in an imported one', async () => {
  const draft = advisoryDraft([record({ affected: [{ vendor: 'n/a', product: 'n/a' }] })], '2025-06-01');
  expect(await leftoversIn(published(draft))).toEqual(
    [/^vendor: /, /^- device: /, /^<Callout/].map((line) => expect.stringMatching(line)),
  );
});

test('the box shows in a draft, and never in a published page', async () => {
  const draft = advisoryDraft([record()], '2025-06-01');
  expect((await read(draft.text)).html).toContain('Check before publishing');
  expect((await read(published(draft))).html).not.toContain('<Callout');
});

test('leaves alone the same words in prose, code and comments', async () => {
  const body = 'Check before publishing.\n\n```md\n## First heading\n```\n\n<!--\n## First heading\n-->';
  expect(await leftoversIn(article(body, { title: 'Check before publishing a CVE' }))).toEqual([]);
});
