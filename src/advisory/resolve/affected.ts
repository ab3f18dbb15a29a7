import { locate, type Piece } from '../../versions/intervals';
import type { Verdict } from '../answer/types';
import type { Statement } from '../model';
import type { Grounds } from './grounds';

/** Where the versions in question lie against any range. */
export type Against = Piece['against'];

/** Whether the versions in question may not have reached a fix. */
export function isAhead(fix: string, against: Against, { fixes }: Grounds): boolean {
  return against(fixes.get(fix)?.onwards ?? {}) !== 'inside';
}

/** The rows that call some versions affected, by a range or as "all other versions". */
export function rowsAffecting(against: Against, { rows, fixes }: Grounds): Statement[] {
  return rows.filter((row) => {
    if (row.ranges.some((range) => against(range) === 'inside')) return true;
    if (row.otherVersions !== 'affected') return false;
    const exceptions = [...row.unaffectedRanges, ...row.fixes.flatMap((fix) => fixes.get(fix)?.itself ?? [])];
    return exceptions.every((range) => against(range) !== 'inside');
  });
}

/** The nearest named fix that no row calls affected. Failing a newer one, a row may name one to go back to. */
function targetOf(
  isNewer: (fix: string) => boolean,
  hits: Statement[],
  grounds: Grounds,
): string | undefined {
  const { fixes, scheme } = grounds;
  const isUnaffected = (fix: string): boolean =>
    rowsAffecting((range) => locate(fix, range, scheme), grounds).length === 0;
  const all = [...fixes.keys()];
  const own = all.filter((fix) => hits.some((row) => row.fixes.includes(fix)));
  const newer = own.filter(isNewer);
  if (!newer[0]) return own.findLast(isUnaffected);
  // Where the row's own fix lies in another row's range, that row's fix leaves both.
  return [...newer, ...all.slice(all.indexOf(newer[0]))].find(isUnaffected);
}

export function affectedVerdict(
  isNewer: (fix: string) => boolean,
  hits: Statement[],
  grounds: Grounds,
): Verdict {
  const moveTo = targetOf(isNewer, hits, grounds);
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
