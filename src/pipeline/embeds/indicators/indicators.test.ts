import { article, read, textOf } from '../../../../tests/support/content';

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
  ['[the lure](https://evil.example/a)', 'https://evil.example/a'],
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

test.each(['Poses as bank.example from evil.example', 'These were seen in March.'])(
  '%j gets a warning',
  async (line) => {
    const { problems } = await list(`\na.example\n${line}\n`);
    expect(problems).toEqual([
      expect.stringMatching(/:9: warning: Of this line, .* is copied as the indicator/),
    ]);
  },
);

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
