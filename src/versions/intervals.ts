/** The arithmetic of ranges, in any scheme. */
import { at, compareCuts, cutsOf, rangeBetween, type Cut } from './cuts';
import { lineOf } from './lines';
import type { Range, Scheme } from './schemes/scheme';

/** Where some versions lie against a range. */
export type Position = 'below' | 'inside' | 'above' | 'unsure';

/** One of the stretches that `partition` makes. All its versions lie alike against each range that it was made from. */
export interface Piece {
  range: Range;
  against(range: Range): Position;
}

export function exactly(version: string): Range {
  return { lower: { version, inclusive: true }, upper: { version, inclusive: true } };
}

/** From how something compares with a range's start and with its end. */
function position(start: number | null, end: number | null): Position {
  if (start !== null && start < 0) return 'below';
  if (end !== null && end > 0) return 'above';
  return start === null || end === null ? 'unsure' : 'inside';
}

export function locate(version: string, range: Range, scheme: Scheme): Position {
  if (!scheme.isValid(version)) return 'unsure';
  const [start, end] = cutsOf(range);
  return position(
    start ? compareCuts(at(version), start, scheme) : 1,
    end ? compareCuts(at(version), end, scheme) : -1,
  );
}

/** Whether it is certain that no version lies in a range, as when it runs backwards. */
export function isEmpty(range: Range, scheme: Scheme): boolean {
  const [start, end] = cutsOf(range);
  return !!start && !!end && (compareCuts(start, end, scheme) ?? -1) >= 0;
}

/** False only where it is certain that two ranges share no version. */
export function mayOverlap(a: Range, b: Range, scheme: Scheme): boolean {
  return !isEmpty({ ...a, upper: b.upper }, scheme) && !isEmpty({ ...b, upper: a.upper }, scheme);
}

/** Oldest first. */
export function sorted(versions: string[], scheme: Scheme): string[] {
  return versions.toSorted((a, b) => scheme.compare(a, b) ?? 0);
}

/** Where a cut is, or belongs, in a sorted list. Null if it cannot be ordered with its neighbours. */
function search(cuts: Cut[], cut: Cut, scheme: Scheme): { index: number; isThere: boolean } | null {
  let [low, high] = [0, cuts.length];
  while (low < high) {
    const index = (low + high) >> 1;
    const order = compareCuts(cut, cuts[index] ?? cut, scheme);
    if (order === null) return null;
    if (order === 0) return { index, isThere: true };
    [low, high] = order < 0 ? [low, index] : [index + 1, high];
  }
  return { index: low, isThere: false };
}

const keyOf = ({ version, side }: Cut): string =>
  `${lineOf({ version }) ? 'line' : 'cut'} ${version} ${side}`;

/**
 * Cuts all versions, oldest first, at both ends of every range: `< 2` and `1 to 3` give `< 1`, `>= 1 < 2`, `2 to 3` and
 * `> 3`. An end that cannot be ordered with the others makes no cut, and the pieces around it are `unsure` of its range.
 */
export function partition(ranges: Range[], scheme: Scheme): Piece[] {
  const given = new Map(ranges.flatMap(cutsOf).flatMap((cut) => (cut ? [[keyOf(cut), cut]] : [])));
  const cuts: Cut[] = [];
  const placedAs = new Map<string, Cut | undefined>();
  // In the order of their keys, so that the order of the ranges changes nothing, and wildcards disturb no version.
  for (const [key, cut] of [...given].sort(([a], [b]) => (a < b ? -1 : 1))) {
    const found = search(cuts, cut, scheme);
    if (found && !found.isThere) cuts.splice(found.index, 0, cut);
    if (found) placedAs.set(key, cuts[found.index]);
  }
  const indexes = new Map<Cut | undefined, number>(cuts.map((cut, index) => [cut, index]));

  /** How the piece of each number compares with a cut. Piece 0 ends at cut 0. */
  function sidesOf(cut: Cut): (piece: number) => number | null {
    const index = indexes.get(placedAs.get(keyOf(cut)));
    if (index !== undefined) return (piece) => (piece > index ? 1 : -1);
    const orders = cuts.map((other) => compareCuts(other, cut, scheme));
    return (piece) => ((orders[piece] ?? 1) <= 0 ? -1 : (orders[piece - 1] ?? -1) >= 0 ? 1 : null);
  }
  const known = new Map<Range, (piece: number) => Position>();
  function positionsAgainst(range: Range): (piece: number) => Position {
    const [start, end] = cutsOf(range).map((cut) => cut && sidesOf(cut));
    const positions = (piece: number): Position => position(start ? start(piece) : 1, end ? end(piece) : -1);
    known.set(range, positions);
    return positions;
  }
  return [...cuts, undefined].map((end, piece) => ({
    range: rangeBetween(cuts[piece - 1], end),
    against: (range) => (known.get(range) ?? positionsAgainst(range))(piece),
  }));
}

/** Joins each run of pieces that touch and are alike. The first of a run gives everything but its end. */
export function joined<Each extends { range: Range }>(
  pieces: Each[],
  areAlike: (a: Each, b: Each) => boolean,
): Each[] {
  const runs: Each[] = [];
  for (const piece of pieces) {
    const first = runs.at(-1);
    const [end, start] = [first && cutsOf(first.range)[1], cutsOf(piece.range)[0]];
    const touches = end && start && keyOf(end) === keyOf(start);
    if (!first || !touches || !areAlike(first, piece)) runs.push(piece);
    else
      runs[runs.length - 1] = {
        ...first,
        range: rangeBetween(cutsOf(first.range)[0], cutsOf(piece.range)[1]),
      };
  }
  return runs;
}

/** The versions that lie in one range of every list, as few ranges as can hold them. */
export function intersect(lists: Range[][], scheme: Scheme): Range[] {
  const pieces = partition(lists.flat(), scheme).map(({ range, against }) => ({
    range,
    isKept: lists.every((ranges) => ranges.some((each) => against(each) === 'inside')),
  }));
  return joined(pieces, (a, b) => a.isKept === b.isKept).flatMap(({ range, isKept }) =>
    isKept ? range : [],
  );
}
