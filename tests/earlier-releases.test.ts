import fs from 'node:fs';
import path from 'node:path';
import { migrate } from '../src/cli/migrate/migrate';
import { formatDiagnostic, isError } from '../src/pipeline/diagnostic';
import { listFiles } from '../src/pipeline/file/place';
import { withContent } from './support/content';
import { published } from './support/release';

const wordsIn = (file) => fs.readFileSync(file, 'latin1').replaceAll('\0', '').match(/\w+/g) ?? [];

/** Migrates a copy of a fixture. No error is left, no word is lost, and a second run changes nothing. */
function afterMigration(fixture) {
  return withContent({}, async (folders) => {
    fs.cpSync(fixture, folders.content, { recursive: true });
    const { changed, diagnostics } = await migrate(folders, () => {});
    expect(diagnostics.filter(isError).map(formatDiagnostic)).toEqual([]);
    const names = changed.map((file) => path.relative(folders.content, file)).sort();
    for (const name of names) {
      const kept = wordsIn(path.join(folders.content, name));
      expect(wordsIn(path.join(fixture, name)).filter((word) => !kept.includes(word))).toEqual([]);
    }
    const bytes = () => listFiles(folders.content).map((file) => fs.readFileSync(file, 'base64'));
    const before = bytes();
    await migrate(folders, () => {});
    expect(bytes()).toEqual(before);
    return { changed: names, ...(await published(folders)) };
  });
}

test("release 1's fixture needs no change", async () => {
  expect((await afterMigration('tests/fixtures/release-1/content')).changed).toEqual([]);
}, 120_000);

test('files that release 1 accepted and release 2 refused, or published wrongly, show what was meant', async () => {
  const { pages } = await afterMigration('tests/fixtures/migration');
  const texts = Object.entries(pages).map(([route, { text }]) => [path.basename(route), text]);
  const table = 'Text.Affected versionsDevice/OSAffected VersionFixed Version';
  expect(Object.fromEntries(texts)).toEqual({
    'b-gt': '>= 2.0 x',
    'b-mathblock': '$$$$ x',
    'd-open-comment': 'Visible.More',
    'k1-for': `${table}W< 2`,
    'k1-id-a': `${table}Widget< 2.02.0`,
    'k1-id-b': `${table}Widget< 2.02.0`,
    k2: '<Indicators> 1.2.3.4',
    k3: '- Text',
    k4: `${table}Widget< 2.02.0`,
    'r-comment': `${table}W1.0 to 1.4 and 2.0 to 2.31.5`,
    'r-flaw-indent': `${table}W< 1.51.5W2.0 to 2.3`,
    'r-top-typo': `${table}W< 2.5`,
    'x-ind-table': 'Tag<Indicators>',
    'x-nbsp-head': '# x',
    'x-work': 'Text.',
  });
}, 120_000);

describe("release 2's fixture", () => {
  const given = JSON.parse(fs.readFileSync('tests/fixtures/release-2/given.json', 'utf8'));
  const isSlip = (text) => text.includes('slip-');
  let now;
  beforeAll(async () => void (now = await afterMigration('tests/fixtures/release-2/content')), 120_000);

  test('changes only where there was a slip, or the bytes would be misread', () => {
    expect(now.changed.filter((name) => !isSlip(name))).toEqual([
      'blog/utf-16.mdx',
      'blog/windows-1252.mdx',
      'products.yaml',
    ]);
  });

  test.each(Object.entries(given.pages).filter(([route]) => !isSlip(route)))(
    '%s shows what it showed, under the same anchors',
    (route, { ids, ...page }) => {
      expect(now.pages[route]).toEqual({ ...page, ids: expect.arrayContaining(ids) });
    },
  );

  test('hides what was hidden or meant to be, and shows the facts that were dropped', () => {
    const routes = Object.keys(given.pages).filter((route) => route !== '/blog/slip-published');
    expect(Object.keys(now.pages)).toEqual(routes);
    expect(now.pages['/blog/slip-notes'].text).toBe('A finding. It is fixed.The end.');
    expect(now.pages['/blog/slip-facts'].text).toContain('Ratchet1.0 to 1.4 and 2.0 to 2.3');
  });

  test('keeps every generated address, and every id in its feeds', () => {
    expect(given.addresses.filter((address) => !now.addresses.includes(address))).toEqual([]);
    for (const [address, ids] of Object.entries(given.feedIds))
      expect(
        ids.filter((id) => !now.feedIds[address].includes(id) && !id.endsWith('slip-published')),
      ).toEqual([]);
  });

  test.each(Object.entries(given.csaf))(
    '%s keeps its id and flaws, and no lower a version',
    (address, old) => {
      const { version, ...identity } = now.csaf[address];
      expect(identity).toEqual({ id: old.id, cves: old.cves });
      expect(version.localeCompare(old.version, 'en', { numeric: true })).not.toBe(-1);
    },
  );
});
