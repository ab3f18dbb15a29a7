import fc from 'fast-check';
import { article, read } from '../../../tests/support/content';

const withKeys = (keys) => read(article('', keys));
const VECTOR = 'CVSS:3.1/AV:N/AC:L/PR:N/UI:R/S:U/C:H/I:L/A:L';
const advisory = (...lines) => ({
  advisory: `\n  vendor: V\n  products: P\n  vulnerabilities:\n    - ${lines.join('\n      ')}`,
});

test.each([
  ['12.10', '12.10'],
  ['null', 'null'],
  ['CVE-1: flaw #2', 'CVE-1: flaw #2'],
  ['[Update] it is {fixed}', '[Update] it is {fixed}'],
  ['"Ghost" hits "Grafana"', '"Ghost" hits "Grafana"'],
  ['"C:\\Windows\\System32"', 'C:\\Windows\\System32'],
  ["'It''s'", "It's"],
  ['*.example.com & !x', '*.example.com & !x'],
  ['one: 1\n  and two', 'one: 1 and two'],
  ['>-\n  title: a\n  b', 'title: a b'],
  ['a  # a comment', 'a'],
  ['"In C:\\new\\temp"', 'In C:\\new\\temp'],
])('the title %j', async (title, expected) => {
  expect(await withKeys({ title })).toMatchObject({ meta: { title: expected }, problems: [] });
});

test('any one-line title that is not in quotes is kept as typed', () => {
  const pieces = fc.constantFrom(...':#[]{},&*!|>%@`\\\'"-? ', 'a', '1.10', 'é');
  return fc.assert(
    fc.asyncProperty(fc.array(pieces, { maxLength: 12 }), async (parts) => {
      const title = `${parts.join('')}z`.trim();
      fc.pre(!/^["']|(^| )# /.test(title));
      expect((await withKeys({ title })).meta?.title).toBe(title);
    }),
    { seed: 4, numRuns: 200 },
  );
});

test('table cells stay as typed, and follow the text when no tag places them', async () => {
  const { meta, text } = await withKeys({
    affected:
      '\n  - Device: A\n    affected: >= 3.0, < 12.10\n    fixed: 12.10\n  - { device: B, affected: 1.0 }',
    timeline: '\n  - date: July 2025\n    event: Found: <b>\n  - date: 2025-07-04\n    event: Fixed',
  });
  expect(meta.affected).toMatchObject([
    { device: 'A', affected: '>= 3.0, < 12.10', fixed: '12.10' },
    { device: 'B', affected: '1.0', fixed: '' },
  ]);
  expect(text).toContain('Jul 2025Found: <b>4 Jul 2025Fixed');
});

test.each([
  [{ Draft: 'yes' }, true],
  [{ draft: '"True"' }, true],
  [{ draft: 'no' }, false],
  [{}, false],
])('%j is a draft: %s', async (keys, draft) => expect((await withKeys(keys)).meta.draft).toBe(draft));

test('a comma in a one-line row cuts nothing off', async () => {
  const { meta, problems } = await withKeys({
    affected: '\n  - { device: W, affected: >= 1.0, < 1.5, 2.0 to 2.3, fixed: 1.5, 2.4 }',
  });
  expect(problems).toEqual([]);
  expect(meta.affected).toMatchObject([
    { device: 'W', affected: '>= 1.0, < 1.5, 2.0 to 2.3', fixed: '1.5, 2.4' },
  ]);
});

test.each([
  ['{ device: W, affected: >=1.0, fixed: >=2.1 }', ['W', '>=1.0', '>=2.1']],
  ['{ device: W, affected: *, fixed: No fix }', ['W', '*', 'No fix']],
  ['{device:W,affected:1.0,fixed:2.1}', ['W', '1.0', '2.1']],
  ['{ device: @acme/core, affected: 1.0,1.1, fixed: "2.1", } # note', ['@acme/core', '1.0,1.1', '2.1']],
  ["{ device: Bob's [Pro]: C# SDK, affected: '1.0, 1.1' }", ["Bob's [Pro]: C# SDK", '1.0, 1.1', '']],
  ['{ device: W,\n      affected: >= 1.0, < 2.1,\n      fixed:2.1 }', ['W', '>= 1.0, < 2.1', '2.1']],
  ['{ "device": "W", "affected": "1.0" }', ['W', '1.0', '']],
  ['device: W\n    affected:1.0\n    fixed:2.1', ['W', '1.0', '2.1']],
])('the row %j is read as meant', async (row, cells) => {
  const { text, problems } = await withKeys({ affected: `\n  - ${row}` });
  expect(problems).toEqual([]);
  expect(text).toContain(cells.join(''));
});

test.each([
  '\n  - { date: 2025-02-20, event: Paid $1,000, twice }',
  '[{ date: 2025-02-20, event: Paid $1,000, twice }]',
])('a comma keeps its spacing in %j', async (timeline) =>
  expect((await withKeys({ timeline })).meta.timeline[0].event).toBe('Paid $1,000, twice'),
);

test('a score is computed from its vector', async () => {
  const { meta } = await withKeys(advisory('cve: cve\u20112099\u20110001', `cvss: ${VECTOR}`, 'score: 7.6'));
  expect(meta.advisory.vulnerabilities).toMatchObject([
    { cve: 'CVE-2099-0001', rating: { score: 7.6, severity: 'High' } },
  ]);
});

const bomb = Object.fromEntries(
  [...'abcdefghi'].map((name, index) => [
    name,
    `&${name} [${Array(9).fill(index ? `*${'abcdefghi'[index - 1]}` : 'x')}]`,
  ]),
);

test.each([
  [{ title: undefined }, /:1: error: "title" is missing/],
  [{ categories: '[]' }, /:4: error: "categories" is missing/],
  [{ title: '\n  - a' }, /:2: error: "title" should be one piece of text/],
  [{ Title: 'Again' }, /:6: error: The key "title" is given twice/],
  [{ categories: '[a' }, /:\d: error: The YAML cannot be read/],
  [{ title: 'Issue # 2' }, /:2: warning: .*read as a comment/],
  [{ auther: 'A' }, /:6: warning: .*Did you mean "author"/],
  [{ Tags: 'a' }, /:6: warning: The key "Tags" is unknown, and was ignored/],
  [{ Category: 'A' }, /:6: warning: .*Did you mean "categories"/],
  [{ draft: 'maybe ${path}' }, /:6: error: "draft" is "maybe \$\{path\}"/],
  [{ draft: '' }, /:6: error: "draft" is ""/],
  [{ description: 'D\n  draft: true' }, /:\d: error: The YAML cannot be read/],
  [{ description: '>\n  D\n  draft: true' }, /:7: error: .*would not hide/],
  [{ description: 'D\n  updated:2025-07-01' }, /:6: warning: .*part of the value above/],
  [{ published: 'false' }, /:6: error: .*would not hide the page/],
  [{ publishDate: '2999-01-01' }, /:6: error: .*would not hide the page/],
  [{ published: 'true' }, /:6: warning: .*unknown/],
  [{ darft: 'true' }, /:6: error: .*Did you mean "draft"/],
  [{ updated: '2025-01-01' }, /:6: error: "updated" is before "date"/],
  [{ redirectFrom: '/a /b 200' }, /:6: error: .*not an address on this site/],
  [bomb, /:7: error: The YAML aliases expand/],
  [{ affected: '\n  - device: A' }, /:7: error: "affected" is missing/],
  [{ affected: '\n  - device: A\n    affected: 1.0 to 2.0\n    fixed: 1.5' }, /:9: error: .*1\.5/],
  [
    { timeline: '\n  - { date: 2025-02-01, event: a }\n  - { date: Jan 2025, event: b }' },
    /:8: error: .*out of order/,
  ],
  [advisory('cve: CVE-25-1'), /:10: error: "CVE-25-1" is not a CVE id/],
  [advisory('cve: CVE-2099-0001', 'cwe: 79, CWE-1'), /:11: error: "79" is not a CWE id/],
  [advisory('cve: CVE-2099-0001', 'cvss: CVSS:3.1/AV:N'), /:11: error: .*malformed/],
  [advisory('cve: CVE-2099-0001', `cvss: ${VECTOR}`, 'score: 9.8'), /:12: error: .*9\.8 disagrees.*7\.6/],
  [
    advisory('cve: CVE-2099-0001', 'kevAdded: 2025-02-01', 'kevDue: 31 Jan 2025'),
    /:12: error: .*before its added date/,
  ],
])('%j is reported', async (keys, message) => {
  expect((await withKeys(keys)).problems).toEqual([expect.stringMatching(message)]);
});

test('---js frontmatter is refused, not run', async () => {
  const { meta, problems } = await read('---js\n{ title: (globalThis.ran = true) }\n---\nText.');
  expect([meta, globalThis.ran]).toEqual([null, undefined]);
  expect(problems).toEqual([expect.stringMatching(/:1: error: .*only YAML/)]);
});
