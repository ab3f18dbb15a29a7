import fc from 'fast-check';
import { wordDiff } from './word-diff';

const diff = (before, after) => wordDiff(before, after, Infinity);
const words = (count, stem) => Array.from({ length: count }, (_, index) => stem + index).join(' ');

test('marks a whole version, under its heading', () => {
  const text = (version) => `§ Fix\nSame line.\nUpdate to ${version} today`;
  expect(diff(text('12.7'), text('12.7.1'))).toEqual([
    {
      heading: 'Fix',
      runs: [
        { kind: 'same', text: 'Update to' },
        { kind: 'removed', text: '12.7' },
        { kind: 'added', text: '12.7.1' },
        { kind: 'same', text: 'today' },
      ],
    },
  ]);
});

test('keeps only the unchanged words near a change', () => {
  const [{ runs }] = diff(
    `${words(100, 'a')} old ${words(100, 'b')}`,
    `${words(100, 'a')} new ${words(100, 'b')}`,
  );
  expect(runs[0].text).toMatch(/^… a86 .* a99$/);
  expect(runs[3].text).toMatch(/^b0 .* b13 …$/);
});

test('shows a rewritten passage whole', () => {
  const [{ runs }] = diff('one two the three four', 'five six the seven eight');
  expect(runs.map(({ kind }) => kind)).toEqual(['removed', 'added']);
});

test('out of time, shows both texts whole', () => {
  expect(wordDiff('a b c', 'a x c', 0)[0].runs).toEqual([
    { kind: 'removed', text: 'a b c' },
    { kind: 'added', text: 'a x c' },
  ]);
});

test('says how much of a very long run it leaves out', () => {
  expect(diff('', words(7000, 'w'))[0].runs[0].text).toContain('w2999 [… 1000 more words …] w4000');
});

test('accounts for every word that came or went', () => {
  const line = fc
    .array(fc.constantFrom('a', 'b', 'c'), { minLength: 1, maxLength: 6 })
    .map((all) => all.join(' '));
  const text = fc.array(line, { maxLength: 6 }).map((all) => all.join('\n'));
  const property = fc.property(text, text, (before, after) => {
    const runs = diff(before, after).flatMap((passage) => passage.runs);
    const marked = (kind) => runs.flatMap((run) => (run.kind === kind ? run.text : [])).join(' ');
    expect(runs.some(({ kind }) => kind !== 'same')).toBe(before !== after);
    for (const word of 'abc') {
      const count = (within) => within.split(word).length;
      expect(count(marked('added')) - count(marked('removed'))).toBe(count(after) - count(before));
    }
  });
  fc.assert(property, { seed: 1, numRuns: 200 });
});
