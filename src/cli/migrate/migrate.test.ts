import iconv from 'iconv-lite';
import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { article, check, migrated, read, withContent } from '../../../tests/support/content';
import { isoDay } from '../../calendar/day';

const wordsOf = (text) => text.match(/[\p{L}\p{N}]+/gu);

/** The check refuses the article. After migration it passes, with every word still in the file. */
async function mended(source, message) {
  const before = await check({ 'blog/a.mdx': source });
  expect(before).toContainEqual(expect.stringMatching(new RegExp(`: error: .*${message.source}`)));
  const { files, errors } = await migrated({ 'blog/a.mdx': source });
  expect(errors).toEqual([]);
  expect(wordsOf(files['blog/a.mdx'])).toEqual(expect.arrayContaining(wordsOf(source)));
  return read(files['blog/a.mdx']);
}

const ADVISORY = `advisory:
  vendor: Acme
  products: [W]
  vulnerabilities:
    - cve: CVE-2030-1000`;
const ROWS = `affected:
  - device: W
    affected: < 1.5`;
const withLines = (...lines) =>
  article('Text.').replace('\n---\nText', () => `\n${lines.join('\n')}\n---\nText`);

describe('a private note', () => {
  test.each([
    ['Open.\n\n<!-- embargoed: Secret\nSecret\n\nMore', /never closed/],
    ['Open. {/* Secret\n\nMore', /never closed/],
    ['Open. <!-- Secret\n\nSecret --> More', /runs past/],
    ['Open. <!-- Secret\n\nMore <!-- Secret -->', /never closed/],
    ['- Open. <!-- Secret\n- More', /never closed/],
    ['> Open. <!-- Secret\n>\n> More', /never closed/],
    ['## Open. <!-- Secret\nMore', /never closed/],
    ['| Open. <!-- Secret | More |\n|-|-|', /never closed/],
    ['<Callout>\nOpen.\n\n<!-- Secret\n</Callout>\n\nMore', /never closed/],
    [
      'Open.\n\n<Indicators>\n192.0.2.1 # Seen <!-- Secret\n192.0.2.2 # More %%Secret%%\n</Indicators>',
      /never closed/,
    ],
    ['> Open.\n{/* Secret\n1. Secret %%Secret%%\n{/* Secret\n\nMore', /never closed/],
    ['Open. <!-- Secret —> More', /never closed/],
    ['Open. `%%` %%Secret --> Secret%% More %%Secret%%', /Obsidian/],
    ['Open.\n%%\nSecret\n\nSecret\n%%\nMore', /Obsidian/],
    ['Open.\n\n%% Secret\n\nMore', /Obsidian/],
    ['Open. <!— Secret —> More', /mistyped/],
    ['Open. {% comment %}Secret\n\nSecret{% endcomment %} More', /another tool/],
    ['Open. {{!-- Secret --}} More', /another tool/],
    ['```sh\nOpen.\n\n## More\n\n<!-- Secret -->', /fence is never closed.*note on line 12/],
    ['- a\n\n  ```sh\n  Open.\n\n  {/* Secret */}\n\n  ```js\n  More\n  ```', /still open/],
  ])('in %j is an error, and migration hides it alone', async (typed, message) => {
    const { text } = await mended(article(typed), message);
    expect(text).toMatch(/Open\.[^]*More/);
    expect(text).not.toMatch(/Secret|-->|<!|\{/);
  });
});

describe('a page that its writer meant to hide', () => {
  test.each([
    withLines('published: off'),
    withLines('Published: 0', 'draft: no'),
    withLines('visibility: private'),
    withLines('coverAlt: >', '  A cover', '  draft: on'),
    withLines(ADVISORY, '  published: n'),
    article('\n---\ndraft: true\n---\nText.'),
    article('---\ntitle: Again\nauthor: Jane\npublished: false\n---\nText.'),
    article('---\nupdated: never\ndraft: true\n---\nText.'),
    article('draft: yes\n---\nText.'),
    article('draft: true\n\nText.'),
  ])('%j is an error, and becomes a draft', async (source) => {
    expect(await mended(source, /not hide the page/)).toMatchObject({ meta: { draft: true }, text: 'Text.' });
  });

  test('loses the links to it, but not their text', async () => {
    const { files, errors } = await migrated({
      'blog/a.mdx': withLines('published: off'),
      'blog/b.mdx': article('See [the flaw](/blog/a) and <Button href="./a.mdx">this</Button>.'),
      'services/c.mdx': '---\ntitle: C\ndescription: D\nrelated: [/blog/a, /blog/b]\n---\n',
    });
    expect(errors).toEqual([]);
    expect(files['blog/b.mdx']).toContain('\nSee the flaw and this.');
    expect(files['services/c.mdx']).toContain('related: [/blog/b]');
  });

  test.each(['Draft: RFC 9999 is new.\n\n---', 'Status: fixed\n\n---', 'Private keys: leaked'])(
    'is not seen in %j',
    async (text) => expect((await read(article(text))).problems).toEqual([]),
  );
});

describe('a fact that would be dropped', () => {
  const cells = ({ meta }) => meta.affected.map((row) => [row.affected, row.fixed, ...row.flaws].join('|'));

  test.each([
    [[ADVISORY, 'afected:', '  - { device: W, affected: < 2.5 }'], /"afected".*"affected"/, ['< 2.5|']],
    [[ROWS, 'Afected:', '- device: W', '  affected: 2.0'], /"Afected"/, ['< 1.5|', '2.0|']],
    [
      [ADVISORY, '      affected:', '        - { device: W, affected: 2.0 }', ROWS],
      /top level/,
      ['< 1.5|', '2.0|'],
    ],
    [[ADVISORY, '  affected:', '    - device: W', '      affected: 2.0'], /top level/, ['2.0|']],
    [
      [
        ADVISORY,
        '    - affected:',
        '        - device: W',
        '          affected: 2.0',
        '      cve: CVE-2030-1001',
        ROWS,
      ],
      /top level/,
      ['< 1.5|', '2.0||CVE-2030-1001'],
    ],
    [[ROWS, '    fixed_version: 1.5'], /Did you mean "fixed"/, ['< 1.5|1.5']],
    [['affected:', '  - { device: W, affected: < 2, fix: 2.0, note: a, b }'], /"fix"/, ['< 2|2.0']],
    [[ROWS, '    fixedDate: 2025-07-01'], /"fixedDate"/, ['< 1.5|']],
    [[ROWS, 'fixed: 1.5'], /belongs in a row/, ['< 1.5|1.5']],
    [[ROWS, '     fixed:1.5'], /part of the value above/, ['< 1.5|1.5']],
    [[`${ROWS} # and 2.0 to 2.3`], /read as a comment/, ['< 1.5 and 2.0 to 2.3|']],
    [[`${ROWS}   # 2.0 to 2.3`], /read as a comment/, ['< 1.5, 2.0 to 2.3|']],
    [[`${ROWS} # 1.6 is embargoed`], /read as a comment/, ['< 1.5|']],
    [['affected:', '  - note: a', '    device: W', '    affected: 1.0'], /"note"/, ['1.0|']],
    [[ROWS, '    for: enterprise customers'], /not a flaw/, ['< 1.5|']],
  ])('in %j is an error, and migration gives the rows as meant', async (lines, message, rows) => {
    const after = await mended(withLines(...lines), message);
    expect([cells(after), after.problems.filter((line) => /cannot read/.test(line))]).toEqual([rows, []]);
  });

  const today = isoDay(new Date().toISOString());
  const dated = (day) => ({ date: new Date(`${day}T00:00+05:30`).toISOString() });
  test.each([
    [
      ['withdrawn:', '  date: 2025-07-01', '  reason: Wrong'],
      /under "advisory"/,
      { withdrawn: { reason: 'Wrong' } },
    ],
    [
      ['revisons:', '  - { date: 2025-07-01, summary: S }'],
      /under "advisory"/,
      { revisions: [{ summary: 'S' }] },
    ],
    [['  withdrawn: yes'], /"withdrawn" needs its date and reason/, { withdrawn: dated('2025-06-20') }],
    [['withdrawn: It was no flaw'], /under "advisory"/, { withdrawn: { reason: 'It was no flaw' } }],
    [['  kevAdded: 2025-07-01'], /belongs in a flaw/, { vulnerabilities: [{ kevAdded: '2025-07-01' }] }],
    [['patchLink: soon'], /under "advisory"/, { patchLink: null }],
    [['      patchLink: soon'], /link "soon" is broken/, { vulnerabilities: [{ patchLink: null }] }],
    [['  revisions:', '    date: 2025-07-01'], /"summary" is missing/, { revisions: [] }],
    [
      ['      vector: AV:N', '      exploit: yes', '      workaround_internal: W'],
      /"vector"/,
      { vulnerabilities: [{ vendor: null, exploited: null, workaround: null }] },
    ],
    [['cvss: 9.8'], /belongs in a flaw/, { vulnerabilities: [{ rating: null }] }],
    [['      severity: Grave'], /not a severity/, { vulnerabilities: [{ severity: null }] }],
    [
      ['      workaround:', '        - Stop it', '        - Block 443'],
      /one piece/,
      { vulnerabilities: [{ workaround: 'Stop it; Block 443' }] },
    ],
    [
      ['  revisions:', '    - date: soon', '      summary: A', '    - { date: 2025-07-01, summary: B }'],
      /"soon"/,
      { revisions: [{ summary: 'B' }] },
    ],
    [
      ['  revisions:', '    - { date: March 3, 2062, summary: S }'],
      /revision is dated 2062/,
      { revisions: [dated(today)] },
    ],
    [
      ['  withdrawn:', '    date: 2062-01-01', '    reason: R'],
      /withdrawal is dated 2062/,
      { withdrawn: dated(today) },
    ],
    [['updated: 2062-01-01'], /update is dated 2062/, {}],
  ])('in %j is an error, and migration keeps what it can', async (lines, message, advisory) => {
    expect((await mended(withLines(ADVISORY, ...lines), message)).meta.advisory).toMatchObject(advisory);
  });

  test('a scheduled article may have revisions in the future', async () => {
    const source = withLines(ADVISORY, '  revisions: [{ date: 2062-02-01, summary: S }]');
    expect(await check({ 'blog/a.mdx': source.replace('2025-06-20', '2062-01-01') })).toEqual([]);
  });

  test("other tools' keys, and comments that are set apart, are no errors", async () => {
    const source = withLines(
      'tags: [a]',
      'id: post-1',
      'section: News',
      ADVISORY,
      `${ROWS}  # asked on 2 May`,
    );
    expect(await migrated({ 'blog/a.mdx': source })).toMatchObject({ errors: [], printed: [] });
  });
});

describe('a file', () => {
  const source = article('São', { title: 'A', categories: '[A]', description: 'B' });

  test.each([
    ['UTF-16 with no byte order mark', iconv.encode(source, 'utf16be')],
    ['Windows-1252 that looks Romanian', iconv.encode(source, 'windows-1252')],
  ])('in %s reads as it did', async (_, bytes) => {
    expect((await read(bytes)).text).not.toBe('São');
    expect(await migrated({ 'blog/a.mdx': bytes })).toMatchObject({
      files: { 'blog/a.mdx': source },
      problems: [],
    });
  });

  test('keeps its line ends, and each change is printed', async () => {
    const { files, printed } = await migrated({ 'blog/a.mdx': article('<!-- a').replaceAll('\n', '\r\n') });
    expect(files['blog/a.mdx']).toBe(article('<!-- a -->').replaceAll('\n', '\r\n'));
    expect(printed).toEqual([
      expect.stringMatching(/a\.mdx:7: This comment .*\n {2}- <!-- a\n {2}\+ <!-- a -->$/),
    ]);
  });

  test.each([
    withLines(ROWS, '    device: W', '    affected: 2.0'),
    withLines(ADVISORY, '      cvss: CVSS:3.1/AV:N'),
    withLines('draft: maybe'),
    article('<Callout>\n$5'),
  ])('that never passed is left as it is: %j', async (text) => {
    const { files, errors } = await migrated({ 'blog/a.mdx': text });
    expect(errors).not.toEqual([]);
    expect(files['blog/a.mdx']).toBe(text);
  });

  test(
    'that cannot be written whole stays as it was, and the command says why',
    () =>
      withContent({ 'blog/a.mdx': article(`<!-- a\n\n${'word '.repeat(4000)}`) }, async ({ content }) => {
        const file = path.join(content, 'blog/a.mdx');
        const before = fs.readFileSync(file, 'utf8');
        const command = `ulimit -f 8; exec "${process.execPath}" --import tsx src/cli/migrate.ts`;
        const env = { ...process.env, CONTENT_DIR: content, TSX_DISABLE_CACHE: '1' };
        const { status, stderr } = spawnSync('sh', ['-c', command], { env, encoding: 'utf8' });
        expect([status, stderr]).toEqual([1, expect.stringMatching(/a\.mdx cannot be written .* as it was/)]);
        expect([fs.readFileSync(file, 'utf8'), fs.readdirSync(path.dirname(file))]).toEqual([
          before,
          ['a.mdx'],
        ]);
      }),
    120_000,
  );
});
