import fc from 'fast-check';
import { row } from '../../../tests/support/advisory';
import { verdictOn } from '../../../tests/support/verdicts';
import { rowProblems } from '../row-problems';
import { printCells } from '../../versions/print';
import { vendor } from '../../versions/vendor';
import { explain } from './sentences';

fc.configureGlobal({ seed: 20250620, numRuns: 250 });

// Few distinct values, so that ties and near misses are common. 9 and 10 catch a comparison of text.
const part = fc.constantFrom(0, 1, 2, 9, 10);
const triple = fc.tuple(part, part, part);
const rank = ([major, minor, patch]) => major * 10_000 + minor * 100 + patch;
const ascending = (count) =>
  fc
    .uniqueArray(triple, { minLength: count, maxLength: count, selector: rank })
    .map((triples) => triples.toSorted((a, b) => rank(a) - rank(b)));
const purl = fc.constantFrom(
  null,
  ...['npm', 'pypi', 'maven', 'deb', 'rpm'].map((type) => `pkg:${type}/a/b`),
);

/** A well-formed row, with the ranks of its first affected version, its last and its fix. */
const modelRow = fc
  .tuple(ascending(3), fc.constantFrom('A to B', 'A–B', '>= A, <= B', 'from A through B'))
  .map(([triples, spelling]) => {
    const [from, to, fixed] = triples.map((each) => each.join('.'));
    return {
      cells: { affected: spelling.replace('A', from).replace('B', to), fixed },
      ranks: triples.map(rank),
    };
  });
const table = fc.array(modelRow, { minLength: 1, maxLength: 3 });
const kindOf = (models, typed, more = {}) =>
  verdictOn(
    models.map(({ cells }) => ({ ...cells, ...more })),
    typed,
  ).kind;

test('in every scheme, affected means inside a range; safe means at or past a fix, and in no gap before one', () => {
  fc.assert(
    fc.property(table, triple, purl, (models, typed, purl) => {
      const kind = kindOf(models, typed.join('.'), { purl });
      const at = rank(typed);
      expect(kind === 'affected').toBe(models.some(({ ranks: [from, to] }) => from <= at && at <= to));
      if (kind !== 'not-affected') return;
      expect(models.some(({ ranks: [, , fix] }) => fix <= at)).toBe(true);
      expect(models.some(({ ranks: [from, , fix] }) => from <= at && at < fix)).toBe(false);
    }),
  );
});

test('nothing else that a row says, and no way of typing it, clears a version in an affected range', () => {
  const more = fc.record(
    {
      purl,
      unaffected: fc.constantFrom('all other versions', '>= 0.0.0', '< 9.9.9'),
      when: fc.constant('it is on'),
    },
    { requiredKeys: [] },
  );
  const dress = fc.constantFrom(
    'V',
    'vV',
    'Widget V (a1b2c3d4)',
    'widget-V.jar',
    'V-h1',
    'V+build.7',
    'Va',
    'V-1ubuntu2',
  );
  fc.assert(
    fc.property(ascending(4), table, more, dress, (triples, others, more, dress) => {
      const [from, typed, to, fixed] = triples.map((each) => each.join('.'));
      const models = [...others, { cells: { affected: `${from} to ${to}`, fixed } }];
      expect(kindOf(models, dress.replace('V', typed), more)).not.toBe('not-affected');
    }),
  );
});

test('advice in place of a fix clears nothing, and names no version to move to', () => {
  const advice = fc.constantFrom(
    'No fix available',
    'Won’t fix',
    'End of life',
    'Apply the hotfix',
    'See the vendor',
  );
  fc.assert(
    fc.property(triple, triple, advice, purl, (end, typed, fixed, purl) => {
      const verdict = verdictOn([{ affected: `< ${end.join('.')}`, fixed, purl }], typed.join('.'));
      expect(verdict.kind).toBe(rank(typed) < rank(end) ? 'affected' : 'unknown');
      expect(verdict.moveTo).toBeUndefined();
    }),
  );
});

test('a hotfix mends only its own release', () => {
  fc.assert(
    fc.property(ascending(2), triple, fc.nat(9), ([mended, last], typed, hotfix) => {
      const [first, second] = [mended, last].map((each) => `${each.join('.')}-h5`);
      const { kind } = verdictOn(
        [{ affected: `< ${second}`, fixed: `${first}, ${second}` }],
        `${typed.join('.')}-h${hotfix}`,
      );
      const isMended = hotfix >= 5 && [mended, last].map(rank).includes(rank(typed));
      expect(kind).toBe(isMended || rank(typed) > rank(last) ? 'not-affected' : 'affected');
    }),
  );
});

test('the version to move to is never itself affected, whatever the order of the rows', () => {
  fc.assert(
    fc.property(table, triple, (models, typed) => {
      const rows = models.map(({ cells }) => cells);
      const { kind, moveTo } = verdictOn(rows, typed.join('.'));
      expect(verdictOn(rows.toReversed(), typed.join('.'))).toMatchObject({
        kind,
        ...(moveTo && { moveTo }),
      });
      if (kind === 'affected') expect(['not-affected', 'unknown']).toContain(verdictOn(rows, moveTo).kind);
    }),
  );
});

test('a well-formed row raises no alarm, and its fix is not affected', () => {
  fc.assert(
    fc.property(modelRow, purl, (model, purl) => {
      expect(rowProblems(row(model.cells.affected, model.cells.fixed, 'Widget', { purl }))).toEqual([]);
      expect(kindOf([model], model.cells.fixed, { purl })).toBe('not-affected');
    }),
  );
});

test('a vendor’s pre-release, or any version beside an unreadable row, is never safe', () => {
  fc.assert(
    fc.property(table, triple, (models, typed) => {
      expect(kindOf(models, `${typed.join('.')}-rc1`)).not.toBe('not-affected');
      expect(kindOf([...models, { cells: { affected: 'some builds' } }], typed.join('.'))).not.toBe(
        'not-affected',
      );
    }),
  );
});

test('printed ranges read back as they were', () => {
  const bound = fc.option(fc.boolean(), { nil: undefined });
  const range = fc.tuple(ascending(2), bound, bound).map(([[low, high], lower, upper]) => ({
    ...(lower !== undefined && { lower: { version: low.join('.'), inclusive: lower } }),
    ...(upper !== undefined && { upper: { version: high.join('.'), inclusive: upper } }),
  }));
  const ranges = fc.array(range, { minLength: 1, maxLength: 3 });
  const others = fc.constantFrom('affected', 'unaffected', 'unknown', null);
  fc.assert(
    fc.property(ranges, ranges, others, purl, (ranges, unaffectedRanges, otherVersions, purl) => {
      const facts = { ranges, unaffectedRanges, otherVersions, fixes: [], advice: null };
      const { affected, fixed, unaffected } = printCells(facts);
      expect(row(affected, fixed, 'Widget', { unaffected, purl })).toMatchObject(facts);
    }),
  );
});

test('the vendor order is reflexive and antisymmetric, and never runs in a circle', () => {
  const suffix = fc.constantFrom(
    '',
    '',
    '-rc1',
    '-beta',
    'a',
    'za',
    '-h2',
    'p1',
    ' Build 7',
    'R2',
    'R2.1',
    '-3.4',
  );
  const numbers = fc.array(fc.constantFrom(0, 1, 10), { minLength: 1, maxLength: 3 });
  const version = fc.tuple(numbers, suffix).map(([parts, end]) => parts.join('.') + end);
  fc.assert(
    fc.property(version, version, version, (a, b, c) => {
      expect(vendor.compare(a, a)).toBe(0);
      const forwards = vendor.compare(a, b);
      expect(vendor.compare(b, a)).toBe(forwards && -forwards);
      if (forwards === -1 && vendor.compare(b, c) === -1) expect([-1, null]).toContain(vendor.compare(a, c));
    }),
  );
});

test('any text gets an answer with a reason', () => {
  const words = [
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
    '-h',
    '(',
    ')',
    ' ',
    'all',
    '^',
  ];
  const text = fc.oneof(fc.string({ unit: 'binary' }), fc.string({ unit: fc.constantFrom(...words) }));
  fc.assert(
    fc.property(text, text, text, text, purl, (affected, fixed, unaffected, typed, purl) => {
      expect(() => rowProblems(row(affected, fixed, 'Widget', { unaffected, purl }))).not.toThrow();
      expect(explain(verdictOn([{ affected, fixed, unaffected, purl }], typed))).toMatch(/\S/);
    }),
  );
});
