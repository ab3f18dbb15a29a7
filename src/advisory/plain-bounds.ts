import type { SchemeName } from './model';
import type { Bound, Range } from '../versions/schemes/scheme';

/** The first version of a release line, ahead of its pre-releases. */
const LINE_STARTS = {
  semver: (line) => `${[...line.split('.'), '0', '0'].slice(0, 3).join('.')}-0`,
  pep440: (line) => `${line}.dev0`,
  maven: (line) => `${line}-alpha`,
  debian: (line) => `${line}~`,
  rpm: (line) => `${line}~`,
  cpan: (line) => line,
  vendor: (line) => line,
} satisfies Record<SchemeName, (line: string) => string>;

/**
 * A range for formats that have no wildcard. The end of the line `12.*` has no number of its own, so it is written
 * against the start of line 13.
 */
export function withPlainBounds({ lower, upper }: Range, scheme: SchemeName): Range {
  const plain = (bound: Bound, isLower: boolean): Bound => {
    if (!bound.version.endsWith('.*')) return bound;
    const line = bound.version.slice(0, -2);
    const isAtStart = bound.inclusive === isLower;
    const next = line.replace(/\d+(?=\D*$)/, (number) => String(BigInt(number) + 1n));
    return { version: LINE_STARTS[scheme](isAtStart ? line : next), inclusive: isLower };
  };
  return { lower: lower && plain(lower, true), upper: upper && plain(upper, false) };
}
