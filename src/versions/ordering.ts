import { compareToBound } from './schemes/ranges';
import type { Bound, Range, Scheme } from './schemes/scheme';
import { compareToVendorBound, compareVendor } from './vendor';
import { parseVersion } from './vendor/version';

/** What reading rows and judging versions need of any scheme, the vendor scheme included. */
export interface Ordering extends Pick<Scheme, 'isValid' | 'compare' | 'parseRange'> {
  isVendor: boolean;
  /** As `compare`, but a bound stands for its own builds too. */
  compareToBound(version: string, bound: string): number | null;
}

const VENDOR: Ordering = {
  isVendor: true,
  isValid: (version) => parseVersion(version) !== null,
  compare: compareVendor,
  compareToBound: compareToVendorBound,
};

export function orderingOf(scheme?: Scheme): Ordering {
  if (!scheme) return VENDOR;
  return {
    ...scheme,
    isVendor: false,
    compareToBound: (version, bound) => compareToBound(scheme, version, bound),
  };
}

/** The numbers that a version starts with: 2, 4, 1 of `v2.4.1-rc2`. */
export function numbersOf(version: string): number[] {
  // Brackets and dates have a spelling of their own, as in 9.18(4)22.
  const spelled = /\(|^\d{4}-|^(?!v?\d)/i.test(version) && parseVersion(version);
  if (spelled) return spelled.release;
  return /^(?:\d+[:!])?v?(\d+(?:\.\d+)*)/i.exec(version)?.[1]?.split('.').map(Number) ?? [];
}

/** The release line that a bound such as `2.4.*` stands for, or null for an ordinary one. */
export function lineOf(bound?: Bound): number[] | null {
  return bound?.version.endsWith('.*') ? numbersOf(bound.version) : null;
}

export function compareToLine(version: string, line: number[]): number | null {
  const numbers = numbersOf(version);
  if (numbers.length === 0) return null;
  return Math.sign(line.reduce((order, number, index) => order || (numbers[index] ?? 0) - number, 0));
}

export function isOnLine(version: string, line: number[]): boolean {
  return compareToLine(version, line) === 0;
}

function against(version: string, bound: Bound, compare: Ordering['compare']): number | null {
  const line = lineOf(bound);
  return line ? compareToLine(version, line) : compare(version, bound.version);
}

export type Place = 'below' | 'inside' | 'above' | 'unsure';

export function locate(version: string, { lower, upper }: Range, ordering: Ordering): Place {
  // A patch of 3.0 is "after 3.0".
  const isAfter = ordering.isVendor && !lower?.inclusive;
  const low = lower ? against(version, lower, isAfter ? ordering.compare : ordering.compareToBound) : 1;
  if (low !== null && (low < 0 || (low === 0 && !lower?.inclusive))) return 'below';
  const high = upper ? against(version, upper, ordering.compareToBound) : -1;
  if (high !== null && (high > 0 || (high === 0 && !upper?.inclusive))) return 'above';
  return low === null || high === null ? 'unsure' : 'inside';
}

/** Oldest first. */
export function sorted(versions: string[], ordering: Ordering): string[] {
  return [...versions].sort((a, b) => ordering.compare(a, b) ?? 0);
}
