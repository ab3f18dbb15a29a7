import fc from 'fast-check';
import { article, migrated, read, textOf } from '../../../../tests/support/content';

const HASH = 'ab'.repeat(32);

async function list(text) {
  const { body, problems, html } = await read(article(`<Indicators>${text}</Indicators>`));
  const [{ props, children }] = body.tree;
  expect(html).not.toMatch(/<a\b/);
  return { shown: textOf(children).trimEnd().split('\n'), copied: props.liveValues.split('\n'), problems };
}

test.each([
  ['203.0.113.7:8443', '203[.]0[.]113[.]7:8443'],
  ['198.51.100.0/24', '198[.]51[.]100[.]0/24'],
  ['2001:db8::1', '2001[:]db8[:][:]1'],
  ['*.cdn.evil.example', '*[.]cdn[.]evil[.]example'],
  ['https://evil.example/__a__/*b*?c=1,d=2&copy;e=3', 'hxxps://evil[.]example/__a__/*b*?c=1,d=2&copy;e=3'],
  ['https://evil.example/a,b(1)', 'hxxps://evil[.]example/a,b(1)'],
  ['www.bücher.example', 'www[.]bücher[.]example'],
  ['billing@evil.example', 'billing[@]evil[.]example'],
  [HASH, HASH],
  ['C:\\Users\\Public\\_svc host.exe', 'C:\\Users\\Public\\_svc host.exe'],
  ['\\\\evil.example\\share', '\\\\evil[.]example\\share'],
  ['loader.dll', 'loader.dll'],
])('%s is shown defanged and copied live, however it was typed', async (live, defanged) => {
  for (const text of [
    `\n${live}\n`,
    `\n\n- ${defanged}\n\n`,
    `\n\`\`\`\n${live}\n\`\`\`\n`,
    `\n1. \`${live}\`\n`,
  ])
    expect(await list(text)).toEqual({ shown: [defanged], copied: [live], problems: [] });
});

test.each([
  ['IP:203.0.113.7', '203.0.113.7'],
  [`sha256=${HASH}`, HASH],
  ['evil\\[.\\]example/a\\_b', 'evil.example/a_b'],
  ['evil\u200b(dot)example', 'evil.example'],
  ['[evil[.]example](https://scanner.example/report)', 'evil.example'],
  ['C:\\Users\\Public\\svc.exe # Fetched from github.com', 'C:\\Users\\Public\\svc.exe'],
  [`/tmp/.x # ${HASH}`, '/tmp/.x'],
  ['/tmp/x - the dropper', '/tmp/x'],
  ['- Path: C:\\ProgramData\\h.dat', 'C:\\ProgramData\\h.dat'],
  ['**C2 domain:** evil.example', 'evil.example'],
  ['C2 server 203.0.113.7 on port 443', '203.0.113.7'],
  ['Lure: evil[.]example', 'evil.example'],
  ['Mutex: Updater', 'Updater'],
  ['Mutex | Global\\a1 | Made at start', 'Global\\a1'],
  ['C:\\Program Files (x86)\\A b\\c.exe', 'C:\\Program Files (x86)\\A b\\c.exe'],
  ['User-Agent: `Mozilla/5.0 (X11; a.example # 1)` # Its agent', 'Mozilla/5.0 (X11; a.example # 1)'],
  ['"C:\\a b\\Invoice - Copy.exe",', 'C:\\a b\\Invoice - Copy.exe'],
  [`stage1.sh ${HASH}`, HASH],
  [`${HASH}  stage1.py`, HASH],
  [`\`a b.exe\` (SHA-256: \`${HASH}\`)`, HASH],
  ['billing [at] lure [dot] example', 'billing@lure.example'],
  ['203.0.113 [.] 44', '203.0.113.44'],
  ['www[.lure-mail[.example', 'www.lure-mail.example'],
  ['hxxp[s]://three[.]example/a', 'https://three.example/a'],
  ['hXXps[://]three[.]example/a[.]php', 'https://three.example/a.php'],
  ['<https://evil.example/a>', 'https://evil.example/a'],
  ['Path:C:\\a\\b.dat', 'C:\\a\\b.dat'],
  ['evil.example:', 'evil.example'],
  ['C:\\Users\\a\\.ssh\\_x # A key', 'C:\\Users\\a\\.ssh\\_x'],
])('%j is copied as %j', async (line, value) => {
  const { copied, problems } = await list(`\n${line}\n`);
  expect([copied, problems]).toEqual([[value], []]);
});

test('headings and notes are shown but not copied, and comments are neither', async () => {
  const text = `\n# Network\nevil.example, 203.0.113.7 - poses as bank.example\n<!-- secret.example -->\nFiles:\nSHA-256: ${HASH}\n`;
  expect(await list(text)).toEqual({
    shown: [
      'Network',
      'evil[.]example poses as bank[.]example',
      '203[.]0[.]113[.]7 poses as bank[.]example',
      'Files:',
      `${HASH} SHA-256`,
    ],
    copied: ['evil.example', '203.0.113.7', HASH],
    problems: [],
  });
});

test('a table, and a list on one line, are read too', async () => {
  const table = await list('\n\n| Type | Value | Note |\n|---|---|---|\n| IP | `203.0.113.7` | C2 |\n\n');
  expect(table).toEqual({
    shown: ['Type · Value · Note', '203[.]0[.]113[.]7 IP · C2'],
    copied: ['203.0.113.7'],
    problems: [],
  });
  expect((await list('http://a.example b.example')).copied).toEqual(['http://a.example', 'b.example']);
});

test('a name is defanged only when it is a domain', async () => {
  const { shown } = await list(`\nstage1.sh (SHA-256: ${HASH})\nevil[.]sh\nDomain: evil.zip\nrootkit.ko\n`);
  expect(shown).toEqual([`${HASH} stage1.sh · SHA-256`, 'evil[.]sh', 'evil[.]zip Domain', 'rootkit.ko']);
});

test.each([
  [
    '| Type | Value | Note |\n|---|---|---|\n| Mutex | Global\\a1 | See a.example |\n| Path | C:\\a b\\c d e.dat | |\n| Subject | Invoice - March | |\n| IP | N/A | |',
    ['Global\\a1', 'C:\\a b\\c d e.dat', 'Invoice - March'],
  ],
  [
    'Seen\tIndicator\tPoses as\n2 May\tevil.example\tbank.example\n\tb.example\tbank.example',
    ['evil.example', 'b.example'],
  ],
  [`| File | MD5 | SHA-256 |\n|-|-|-|\n| a.pl | ${HASH.slice(32)} | ${HASH} |`, [HASH.slice(32), HASH]],
  ['| Domain | Imitated domain |\n|-|-|\n| a.example | b.example |\n\nc.example', ['a.example', 'c.example']],
  ['| Value |\n|-|\n| `a\\|b` |', ['a|b']],
])('of the table %j, only the columns of values are copied', async (table, values) => {
  expect(await list(`\n\n${table}\n\n`)).toMatchObject({ copied: values, problems: [] });
});

const REFUSED = [
  ['evil.example resolves to 203.0.113.7', ['evil.example']],
  ['203.0.113.1 - 203.0.113.9', ['203.0.113.1']],
  ['Beacons to 203.0.113.7 daily', ['203.0.113.7']],
  ['Source: https://vendor.example/report', ['https://vendor.example/report']],
  ['[the lure](https://evil.example/a)', ['https://evil.example/a']],
  ['http://evil.example/my big file.exe', ['http://evil.example/my']],
  [`stage1.pl ${HASH}`, ['stage1.pl', HASH]],
  ['C:\\a\\svc.exe fetched from github.com', ['C:\\a\\svc.exe']],
  ['C:\\a\\svc.exe <!-- ours --> (the loader)', ['C:\\a\\svc.exe']],
  ['/tmp/a copied to /tmp/b', ['/tmp/a copied to /tmp/b']],
  ['cmd.exe /c whoami', ['cmd.exe /c whoami']],
  ['User-Agent: Mozilla/5.0 (X11)', ['Mozilla/5.0 (X11)']],
  ['evil[d0t]example', ['evil[d0t]example']],
  ['evil.example/…/a', ['evil.example/…/a']],
  ['_evil.example_', ['_evil.example_']],
  ['http://evil.example/<id>/a', []],
  ['203.0.113.700', ['203.0.113.700']],
  [HASH.slice(1), [HASH.slice(1)]],
  ['Poses as bank.example from evil.example', []],
  ['These were seen in March.', []],
  ['Domains', []],
];

async function afterMigration(text) {
  const { files, errors } = await migrated({ 'blog/a.mdx': article(`<Indicators>${text}</Indicators>`) });
  expect(errors).toEqual([]);
  return (await read(files['blog/a.mdx'])).body.tree[0].props.liveValues.split('\n');
}

test.each(REFUSED)('%j is refused, and migrated to copy %j', async (line, values) => {
  const text = `\na.example\n- ${line}\n`;
  expect(await list(text)).toMatchObject({
    copied: ['a.example'],
    problems: [expect.stringMatching(/:9: error: In <Indicators>, /)],
  });
  expect(await afterMigration(text)).toEqual(['a.example', ...values]);
});

test('a refused cell is migrated in its place, whatever the other cells hold', async () => {
  const table = '\n\n| Type | Value |\n|-|-|\n| Mutex | Mutex |\n| C:\\a.exe x y | C:\\a.exe x |\n\n';
  expect(await afterMigration(table)).toEqual(['C:\\a.exe']);
});

test('any line is read or can be migrated, and nothing after "#" is ever copied', async () => {
  const pieces = `a.example b[.]example 203.0.113.7 ${HASH} x.pl a.exe C:\\a /tmp/b Path: Note: IP word - | , ( ) \` " [.] hxxp://`;
  const line = fc
    .array(fc.constantFrom(...pieces.split(' ')), { minLength: 1, maxLength: 5 })
    .map((words) => words.join(' '));
  const property = fc.asyncProperty(
    fc.array(line, { maxLength: 6 }),
    fc.boolean(),
    async (lines, isTable) => {
      const rows = lines.map((text) => (isTable ? `| T | ${text} |` : `${text} # harmless.example`));
      const copied = await afterMigration(
        `\n\nz.example\n${isTable ? '\n| Type | Value |\n|-|-|\n' : ''}${rows.join('\n')}\n\n`,
      );
      expect(copied.join()).not.toContain('harmless');
    },
  );
  await fc.assert(property, { seed: 1, numRuns: 25 });
}, 60_000);

test.each([
  'STIX has an <Indicators> element.',
  'It ends at </Indicators>.',
  'See <Indicators x=1 in the file',
])('%j only mentions the tag', async (typed) => {
  const { text, problems } = await read(article(typed));
  expect([text, problems]).toEqual([typed, [expect.stringMatching(/:7: warning: .*shown as typed/)]]);
});

test('a list that is never closed is refused, since its addresses would be links', async () => {
  const { problems } = await read(article('<Indicators>\nhttp://evil.example'));
  expect(problems).toEqual([expect.stringMatching(/:7: error: <Indicators> is not closed/)]);
});
