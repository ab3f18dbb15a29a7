/** A cut is a point among the versions, such as "just before 2.0". Bounds are compared as cuts, here and nowhere else. */
import { compareToLine, lineOf, nextLine } from './lines';
import { compareLists } from './schemes/order';
import type { Bound, Range, Scheme } from './schemes/scheme';

/** In order: 2.1 itself lies after BEFORE, and its builds lie between AFTER and AFTER_BUILDS. */
const [BEFORE, AT, AFTER, AFTER_BUILDS] = [0, 1, 2, 3];

export interface Cut {
  version: string;
  side: number;
}

export const at = (version: string): Cut => ({ version, side: AT });

function cutOf({ version, inclusive, isExact }: Bound, isLower: boolean): Cut {
  return { version, side: inclusive === isLower ? BEFORE : isExact ? AFTER : AFTER_BUILDS };
}

/** Where a range starts and ends. An open end has no cut. */
export function cutsOf({ lower, upper }: Range): [start?: Cut, end?: Cut] {
  return [lower && cutOf(lower, true), upper && cutOf(upper, false)];
}

function boundAt({ version, side }: Cut, isLower: boolean): Bound {
  return { version, inclusive: (side === BEFORE) === isLower, ...(side === AFTER && { isExact: true }) };
}

export function rangeBetween(start?: Cut, end?: Cut): Range {
  return { ...(start && { lower: boundAt(start, true) }), ...(end && { upper: boundAt(end, false) }) };
}

/** The line that starts at a wildcard's cut. The end of `2.*` is the start of line 3. */
export function lineStartingAt(cut: Cut): number[] | null {
  const line = lineOf(cut);
  return line && (cut.side === BEFORE ? line : nextLine(line));
}

/** The cuts before 2.1 and after its builds enclose every cut at 2.1+cpu. */
function encloses({ version, side }: Cut, inner: Cut, scheme: Scheme): boolean {
  return (side === BEFORE || side === AFTER_BUILDS) && !!scheme.isBuildOf?.(inner.version, version);
}

/** Negative when `a` comes first, and null when the scheme cannot say. */
export function compareCuts(a: Cut, b: Cut, scheme: Scheme): number | null {
  const [lineA, lineB] = [lineStartingAt(a), lineStartingAt(b)];
  if (lineA && lineB) return compareLists(lineA, lineB, (x = 0, y = 0) => Math.sign(x - y));
  if (lineB) {
    const order = compareToLine(a.version, lineB);
    return order === 0 ? 1 : order;
  }
  if (lineA || encloses(a, b, scheme)) {
    const reverse = compareCuts(b, a, scheme);
    return reverse && -reverse;
  }
  if (encloses(b, a, scheme)) return b.side === BEFORE ? 1 : -1;
  const order = scheme.compare(a.version, b.version);
  return order === 0 ? Math.sign(a.side - b.side) : order;
}
