import { compareToLine, numbersOf } from '../../versions/lines';
import { SCHEMES } from '../../versions/schemes/all';
import { schemeForPurl } from '../../advisory/purl';
import type { Bound, Range, Scheme } from '../../versions/schemes/scheme';

/** A place between versions: just before one, or just after it. `2.*` stands for a whole release line. */
export interface Cut {
  version: string;
  isAfter: boolean;
}

/** The order of one product's versions. Null means that two cannot be ordered. */
export interface Order {
  /** Undefined for the vendor scheme. */
  scheme: Scheme | undefined;
  isBound(version: string): boolean;
  compare(a: Cut, b: Cut): number | null;
}

export const before = (version: string): Cut => ({ version, isAfter: false });
export const after = (version: string): Cut => ({ version, isAfter: true });
export const isLine = (version: string): boolean => /^\d+(?:\.\d+)*\.\*$/.test(version);

export function exactly(version: string): Range {
  return { lower: { version, inclusive: true }, upper: { version, inclusive: true } };
}

export function cutsOf({ lower, upper }: Range): { start?: Cut; end?: Cut } {
  return {
    start: lower && { version: lower.version, isAfter: !lower.inclusive },
    end: upper && { version: upper.version, isAfter: upper.inclusive },
  };
}

export function rangeBetween(start?: Cut, end?: Cut): Range {
  const bound = ({ version }: Cut, inclusive: boolean): Bound => ({ version, inclusive });
  return {
    ...(start && { lower: bound(start, !start.isAfter) }),
    ...(end && { upper: bound(end, end.isAfter) }),
  };
}

/** The widest release line that holds `version` and not `later`, such as `12.*` for 12.7 and 13.6. */
export function lineApartFrom(version: string, later: string): string | null {
  const [own, other] = [numbersOf(version), numbersOf(later)];
  const length = own.findIndex((number, index) => number !== other[index]) + 1;
  return length > 0 && length < own.length ? `${own.slice(0, length).join('.')}.*` : null;
}

function sideOfLine(cut: Cut, line: Cut): number | null {
  const side = compareToLine(cut.version.replace('.*', ''), numbersOf(line.version));
  return side === 0 ? (line.isAfter ? -1 : 1) : side;
}

export function orderFor(purl: string | null): Order {
  const name = schemeForPurl(purl);
  const scheme = name === 'vendor' ? undefined : SCHEMES[name];
  const ordering = SCHEMES[name];
  const depth = ({ version }: Cut): number => (isLine(version) ? numbersOf(version).length : Infinity);
  return {
    scheme,
    isBound: (version) => isLine(version) || (/^v?\d/i.test(version) && ordering.isValid(version)),
    compare(a, b) {
      const side = Number(a.isAfter) - Number(b.isAfter);
      if (a.version === b.version) return side;
      if (isLine(b.version) && depth(b) <= depth(a)) return sideOfLine(a, b);
      const order = isLine(a.version) ? sideOfLine(b, a) : ordering.compare(b.version, a.version);
      return order === null ? null : -order || side;
    },
  };
}
