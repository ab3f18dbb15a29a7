import fc from 'fast-check';
import { row } from '../../../tests/support/advisory';
import { rowProblem } from '../row-problem';
import { checkVersion } from '../verdict';
import { compareVersions } from './compare';
import { parseVersion } from './version';

fc.configureGlobal({ seed: 20250620, numRuns: 500 });

// Few distinct values, so that ties and near misses are common. 9 and 10 catch a comparison of text.
const part = fc.constantFrom(0, 1, 2, 9, 10);
const triple = fc.tuple(part, part, part);
const rank = ([major, minor, patch]) => major * 10_000 + minor * 100 + patch;
const suffix = fc.constantFrom(
  '',
  '',
  '-rc1',
  '-rc2',
  '-beta',
  '+security-01',
  '+security-02',
  ' Build 7',
  'p1',
);
const version = fc
  .tuple(fc.array(fc.constantFrom(0, 1, 10), { minLength: 1, maxLength: 3 }), suffix)
  .map(([parts, end]) => parseVersion(parts.join('.') + end));

/** A well-formed row, with the ranks of its first affected version, its last and its fix. */
const modelRow = fc
  .tuple(fc.uniqueArray(triple, { minLength: 3, maxLength: 3, selector: rank }), fc.constantFrom(' to ', '–'))
  .map(([triples, joint]) => {
    const sorted = triples.toSorted((a, b) => rank(a) - rank(b));
    const [from, to, fix] = sorted.map((each) => each.join('.'));
    return { row: row(from + joint + to, fix), ranks: sorted.map(rank) };
  });
const table = fc.array(modelRow, { minLength: 1, maxLength: 3 });
const check = (models, typed, extra = []) =>
  checkVersion([...models.map((each) => each.row), ...extra], 'Widget', typed);

test('plain versions are ordered as numbers', () => {
  fc.assert(
    fc.property(triple, triple, (a, b) => {
      const order = compareVersions(parseVersion(a.join('.')), parseVersion(b.join('.')));
      expect(order).toBe(Math.sign(rank(a) - rank(b)));
    }),
  );
});

test('the order is reflexive, antisymmetric and transitive', () => {
  fc.assert(
    fc.property(version, version, version, (a, b, c) => {
      expect(compareVersions(a, a)).toBe(0);
      const forwards = compareVersions(a, b);
      expect(compareVersions(b, a)).toBe(forwards && -forwards);
      if (forwards === -1 && compareVersions(b, c) === -1)
        expect([-1, null]).toContain(compareVersions(a, c));
    }),
  );
});

test('affected means inside a range; safe means at or past a fix, and in no gap before one', () => {
  fc.assert(
    fc.property(table, triple, (models, typed) => {
      const { kind } = check(models, typed.join('.'));
      const at = rank(typed);
      expect(kind === 'affected').toBe(models.some(({ ranks: [from, to] }) => from <= at && at <= to));
      if (kind !== 'not-affected') return;
      expect(models.some(({ ranks: [, , fix] }) => fix <= at)).toBe(true);
      expect(models.some(({ ranks: [from, , fix] }) => from <= at && at < fix)).toBe(false);
    }),
  );
});

test('a well-formed row raises no alarm, and its fix is not affected', () => {
  fc.assert(
    fc.property(modelRow, (model) => {
      expect(rowProblem(model.row)).toBeNull();
      expect(check([model], model.row.fixed).kind).toBe('not-affected');
    }),
  );
});

test('the order of the rows does not change the answer', () => {
  fc.assert(
    fc.property(table, version, (models, { text }) => {
      expect(check(models.toReversed(), text).kind).toBe(check(models, text).kind);
    }),
  );
});

test('a short version, a pre-release, or any version beside an unreadable row is never safe', () => {
  fc.assert(
    fc.property(table, triple, (models, typed) => {
      expect(check(models, typed.slice(0, 2).join('.')).kind).not.toBe('not-affected');
      expect(check(models, `${typed.join('.')}-rc1`).kind).not.toBe('not-affected');
      expect(check(models, typed.join('.'), [row('some builds')]).kind).not.toBe('not-affected');
    }),
  );
});

test('any text gets an answer with a reason', () => {
  const word = fc.constantFrom(
    '1',
    '2.0',
    '.x',
    ' to ',
    '<',
    '>=',
    ',',
    ' and ',
    'earlier',
    '+',
    '-',
    ' ',
    'all',
  );
  const text = fc.oneof(fc.string({ unit: 'binary' }), fc.string({ unit: word }));
  fc.assert(
    fc.property(text, text, text, (affected, fixed, typed) => {
      expect(() => rowProblem(row(affected, fixed))).not.toThrow();
      expect(checkVersion([row(affected, fixed)], 'Widget', typed).detail).toMatch(/\S/);
    }),
  );
});
