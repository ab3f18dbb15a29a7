/** A release line is every version that starts with the same numbers: 2.4.0-rc1 and 2.4.9 are on the line 2.4. */
import { parsedOnce } from './schemes/order';
import type { Bound, Range } from './schemes/scheme';
import { LARGE, parseVersion } from './vendor/version';

/** The numbers that a version starts with: 2, 4, 1 of `v2.4.1-rc2`. */
export const numbersOf = parsedOnce((version): number[] => {
  // Brackets and dates have a spelling of their own, as in 9.18(4)22.
  const spelled = /\(|^\d{4}-|^(?!v?\d)/i.test(version) && parseVersion(version);
  if (spelled) return spelled.release;
  return /^(?:\d+[:!])?v?(\d+(?:\.\d+)*)/i.exec(version)?.[1]?.split('.').map(Number) ?? [];
});

export const isLine = (version: string): boolean => /^\d+(?:\.\d+)*\.\*$/.test(version);

/** The line that a bound such as `2.4.*` stands for, or null for an ordinary one. */
export function lineOf(bound?: Pick<Bound, 'version'>): number[] | null {
  return bound?.version.endsWith('.*') ? numbersOf(bound.version) : null;
}

/** 2.5 for 2.4. */
export const nextLine = (line: number[]): number[] => [...line.slice(0, -1), (line.at(-1) ?? 0) + 1];

export function wholeLine(line: number[]): Required<Range> {
  const bound = { version: `${line.join('.')}.*`, inclusive: true };
  return { lower: bound, upper: bound };
}

/** Zero on the line, and null for a version that starts with no number. */
export function compareToLine(version: string, line: number[]): number | null {
  const numbers = numbersOf(version);
  if (numbers.length === 0) return null;
  return Math.sign(line.reduce((order, number, index) => order || (numbers[index] ?? 0) - number, 0));
}

export function isOnLine(version: string, line: number[]): boolean {
  return compareToLine(version, line) === 0;
}

/** Whether a version could belong to the same series as some named one. A year or a build beside 12.0.1 could not. */
export function isOfSameSeries(version: string, named: string[]): boolean {
  const [own = 0, ...others] = [version, ...named].map((each) => numbersOf(each)[0] ?? 0);
  const isAlike = (other: number): boolean =>
    own >= LARGE === other >= LARGE && String(own).length <= String(other).length + 1;
  return others.length === 0 || others.some(isAlike);
}
