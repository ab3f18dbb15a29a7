import { judge } from '../../src/advisory/answer/judge';
import type { Verdict } from '../../src/advisory/answer/types';
import { toStatement, type Row } from '../../src/advisory/statement';
import { SCHEMES } from '../../src/versions/schemes/all';

/** The verdict on a version from rows that are about "Widget" unless they say otherwise. */
export function verdictOn(rows: (Partial<Row> & Pick<Row, 'affected'>)[], typed: string): Verdict {
  return judge(
    rows.map((row) => toStatement({ device: 'Widget', ...row })),
    typed,
    SCHEMES,
  );
}

/** Each list is of versions between " | ": those affected, those not affected, and those in doubt. */
export function expectVerdicts(rows: Parameters<typeof verdictOn>[0], ...lists: string[]): void {
  const expected = ['affected', 'not-affected', 'unknown'].flatMap((kind, index) =>
    (lists[index] ?? '').split(' | ').flatMap((typed) => (typed ? [[typed, kind]] : [])),
  );
  expect(expected.map(([typed = '']) => [typed, verdictOn(rows, typed).kind])).toEqual(expected);
}
