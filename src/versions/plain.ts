/** Ranges for tools that only compare versions, and know neither wildcards nor that a bound stands for its builds. */
import { cutsOf, lineStartingAt } from './cuts';
import { locate } from './intervals';
import { nextLine, numbersOf } from './lines';
import type { Bound, Range, Scheme } from './schemes/scheme';

/** In PEP 440, `12.*` becomes `>= 12.dev0, < 13.dev0`, and `<= 2.1` becomes `< 2.1.post0.dev0`, which holds 2.1+cpu. */
export function plainRange(range: Range, scheme: Scheme): Range {
  const [lower, upper] = cutsOf(range).map((cut, index): Bound | undefined => {
    const isLower = index === 0;
    const bound = isLower ? range.lower : range.upper;
    if (!cut || !bound) return undefined;
    const line = lineStartingAt(cut);
    const isAfterBuilds = bound.inclusive !== isLower && !!scheme.isBuildOf;
    const first = line
      ? scheme.firstOfLine(line.join('.'))
      : isAfterBuilds && scheme.successor?.(bound.version);
    return first ? { version: first, inclusive: isLower } : bound;
  });
  return { lower, upper };
}

/** False for the sliver between 2.4.1 and 2.4.2, which has room only for pre-releases and the like. */
export function holdsRelease(range: Range, scheme: Scheme): boolean {
  const [start] = cutsOf(range);
  const line = start && lineStartingAt(start);
  if (!start || (range.lower?.inclusive && !line)) return true;
  const inThree = (numbers: number[]): number[] => [...numbers, 0, 0].slice(0, Math.max(3, numbers.length));
  const first = line ? inThree(line) : nextLine(inThree(numbersOf(start.version)));
  return locate(first.join('.'), { upper: range.upper }, scheme) !== 'above';
}
