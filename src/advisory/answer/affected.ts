import type { Statement } from '../model';
import { locate, sorted, type Ordering } from '../../versions/ordering';
import type { Verdict } from './types';

/** The rows that call a version affected, by a range or as one of "all other versions". */
export function rowsAccusing(version: string, statements: Statement[], ordering: Ordering): Statement[] {
  return statements.filter(({ ranges, unaffectedRanges, otherVersions, fixes }) => {
    if (ranges.some((range) => locate(version, range, ordering) === 'inside')) return true;
    return (
      otherVersions === 'affected' &&
      unaffectedRanges.every((range) => ['below', 'above'].includes(locate(version, range, ordering))) &&
      !fixes.some((fix) => (ordering.compareToBound(version, fix) ?? 0) === 0)
    );
  });
}

/** The nearest named fix that no row calls affected. Failing a newer one, a row may name one to go back to. */
function targetOf(
  version: string,
  hits: Statement[],
  all: Statement[],
  ordering: Ordering,
): string | undefined {
  const isClear = (fix: string): boolean => rowsAccusing(fix, all, ordering).length === 0;
  const fixesOf = (rows: Statement[]): string[] =>
    sorted(
      rows.flatMap(({ fixes }) => fixes),
      ordering,
    );
  const own = fixesOf(hits);
  const newer = own.filter((fix) => (ordering.compare(fix, version) ?? 1) > 0);
  const [nearest] = newer;
  if (!nearest) return own.findLast(isClear);
  // Where the row's own fix falls in another row's range, that row's fix leaves both.
  return (
    newer.find(isClear) ??
    fixesOf(all).find((fix) => (ordering.compare(fix, nearest) ?? 0) > 0 && isClear(fix))
  );
}

export function affectedVerdict(
  version: string,
  hits: Statement[],
  all: Statement[],
  ordering: Ordering,
): Verdict {
  const moveTo = targetOf(version, hits, all, ordering);
  const advice = hits.find((row) => row.advice)?.advice;
  const conditions = hits.map(({ condition }) => condition);
  return {
    kind: 'affected',
    reason: 'in-range',
    ...(moveTo && { moveTo }),
    ...(advice && { advice }),
    ...(conditions.every((each) => each !== null) && { conditions: [...new Set(conditions)] }),
  };
}
