/** Which answers differ between two sets of rows for one flaw in one product. */
import { joined, partition, type Piece } from '../versions/intervals';
import { holdsRelease } from '../versions/plain';
import { rangeInWords } from '../versions/print';
import { SCHEMES } from '../versions/schemes/all';
import type { Range } from '../versions/schemes/scheme';
import type { Verdict } from './answer/types';
import { agreed, cannotTell, worstOf } from './answer/verdicts';
import type { Statement } from './model';
import { byPackage, resolve, type Segment } from './resolve';

export const STANDINGS = {
  affected: 'affected',
  unaffected: 'not affected',
  unknown: 'in doubt',
  unlisted: 'not listed',
};

/** "11.6.0 to 11.6.1 was affected, and would now be not affected." */
export interface Change {
  range: Range;
  /** The range in words. */
  versions: string;
  /** One of `STANDINGS`, or "affected only when …". */
  before: string;
  after: string;
  /** A reader who was warned, or left in doubt, would now have less reason to act. */
  isSafer: boolean;
}

export const isWarning = (standing: string): boolean => standing.startsWith(STANDINGS.affected);

function standingOf({ kind, reason, conditions }: Verdict): string {
  if (conditions) return `${STANDINGS.affected} only when ${conditions.toSorted().join(', or when ')}`;
  if (kind === 'unknown') return reason === 'not-listed' ? STANDINGS.unlisted : STANDINGS.unknown;
  return kind === 'affected' ? STANDINGS.affected : STANDINGS.unaffected;
}

function verdictOn({ against }: Piece, segments: Segment[]): Verdict {
  const inside = segments.filter(({ range }) => against(range) === 'inside');
  const possible = inside.length > 0 ? inside : segments.filter(({ range }) => against(range) === 'unsure');
  const verdicts = possible.map(({ verdict }) => verdict);
  return inside.length > 0 ? worstOf(verdicts) : (agreed(verdicts) ?? cannotTell('depends-on-build'));
}

function looksSafer(was: Verdict, before: string, after: string): boolean {
  if (isWarning(before)) return after !== STANDINGS.affected;
  // Where a row is only words, doubt is all the warning that it gives.
  const hadDoubt = before === STANDINGS.unknown && !isWarning(after);
  return hadDoubt && (after === STANDINGS.unaffected || was.reason === 'unread-row');
}

/** Oldest versions first. Another order or spelling of the same rows changes nothing. */
export function changesBetween(rowsBefore: Statement[], rowsAfter: Statement[]): Change[] {
  const [name = 'vendor', other] = new Set([...rowsBefore, ...rowsAfter].map(({ scheme }) => scheme));
  const scheme = SCHEMES[other ? 'vendor' : name];
  const [old = [], current = []] = [rowsBefore, rowsAfter].map((all) =>
    byPackage(all).map((rows) => resolve(rows, SCHEMES[rows[0].scheme])),
  );
  const ranges = [...old, ...current].flat().map(({ range }) => range);
  const pieces = partition(ranges, scheme).map((piece) => {
    const verdictIn = (packages: Segment[][]): Verdict =>
      worstOf(packages.map((each) => verdictOn(piece, each)));
    const was = verdictIn(old);
    const [before, after] = [standingOf(was), standingOf(verdictIn(current))];
    return { range: piece.range, before, after, isSafer: before !== after && looksSafer(was, before, after) };
  });
  const runs = joined(
    pieces,
    (a, b) => a.before === b.before && a.after === b.after && a.isSafer === b.isSafer,
  );
  // When a fix moves from 2.4.2 to 2.4.3, the pre-releases around 2.4.2 change with it, and need no line of their own.
  const speaksFor = (sliver: (typeof runs)[number], run?: (typeof runs)[number]): boolean =>
    !!run && run.before !== run.after && (run.isSafer || !sliver.isSafer) && holdsRelease(run.range, scheme);
  return runs
    .filter((run, index) => {
      if (run.before === run.after) return false;
      return (
        holdsRelease(run.range, scheme) ||
        !(speaksFor(run, runs[index - 1]) || speaksFor(run, runs[index + 1]))
      );
    })
    .map((run) => ({ ...run, versions: rangeInWords(run.range, scheme) }));
}
