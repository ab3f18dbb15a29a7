import { advisory, article, review } from '../../tests/support/review';

const REVISION = '  revisions:\n    - { date: 2025-07-01, summary: First. }';
const linesFor = async (before, after) =>
  (await review(before, after)).outcome.pages.flatMap(({ advice }) => advice.map(({ lines }) => lines));
const at = (text, name = 'a') => ({ [`${name}.md`]: text });

test.each([
  ['the first', ''],
  ['a further', REVISION],
])('a changed fact asks for %s revision, and the lines given are enough', async (_, block) => {
  const more = '      title: \'Say "no", #1: {x}\'\n';
  const before = at(advisory('12.7', 'L', block));
  const [lines, ...others] = await linesFor(before, at(advisory('12.8', 'L', more + block)));
  expect(others).toEqual([]);
  expect(lines).toMatch(
    /- \{ date: [\d-]+T[\d:]+\+05:30, summary: "macOS: fixed version changed from “12\.7” to “12\.8”\./,
  );
  const { all } = await review(before, at(advisory('12.8', 'L', `${more}${block}\n${lines}`)));
  expect(all('#revisions li')).toEqual([]);
  expect(all('#facts li').at(-1)).toContain('name added: Say "no", #1: {x}.');
});

test.each([
  ['a new updated date', advisory('12.8', 'L', 'updated: 2025-07-01')],
  ['a withdrawal', advisory('12.8', 'L', '  withdrawn: { date: 2025-07-01, reason: Wrong. }')],
  ['changed words alone', `${advisory('12.7')}More words.`],
])('%s needs no revision', async (_, text) => {
  expect(await linesFor(at(advisory('12.7')), at(text))).toEqual([]);
});

test('rewording an old revision is not a new one', async () => {
  const after = advisory('12.8', 'L', REVISION.replace('First', 'Reworded'));
  expect(await linesFor(at(advisory('12.7', 'L', REVISION)), at(after))).toHaveLength(1);
});

test('rows with no advisory block ask for an updated date', async () => {
  const rows = (fixed) => at(article(`affected: [{ device: P, affected: 1.x, fixed: ${fixed} }]`));
  expect(await linesFor(rows('1.2'), rows('1.3'))).toEqual([expect.stringMatching(/^updated: \d{4}-/)]);
});

test.each([
  ['a rename with redirectFrom', '', 'b', 'redirectFrom: /blog/a', []],
  ['a rename with an id', '  id: ACME-1', 'b', '  id: ACME-1', []],
  ['a bare rename', '', 'b', '', ['redirectFrom: [/blog/a]']],
  ['a new id', '', 'a', '  id: ACME-1', ['  id: a']],
  ['a changed id', '  id: ACME-1', 'a', '  id: ACME-2', ['  id: ACME-1']],
  ['an old address put in front', '', 'a', 'redirectFrom: /blog/older', ['  id: a']],
])('advises what keeps the identity after %s', async (_, oldKeys, name, keys, lines) => {
  expect(await linesFor(at(advisory('12.7', 'L', oldKeys)), at(advisory('12.7', 'L', keys), name))).toEqual(
    lines,
  );
});
