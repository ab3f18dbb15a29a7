import type { VersionCells, VersionFacts } from '../advisory/model';
import type { Range } from './schemes/scheme';

function printRange({ lower, upper }: Range): string {
  if (lower?.inclusive && upper?.inclusive && lower.version === upper.version) return `= ${lower.version}`;
  const from = lower && `${lower.inclusive ? '>=' : '>'} ${lower.version}`;
  const to = upper && `${upper.inclusive ? '<=' : '<'} ${upper.version}`;
  return [from, to].filter(Boolean).join(', ') || 'all versions';
}

/** Ranges in a spelling that reads back to the same ranges in every scheme. */
export function printRanges(ranges: Range[]): string {
  return ranges.map(printRange).join('; ');
}

/** The cells of a row that says exactly these facts. */
export function printCells(facts: Omit<VersionFacts, 'status'>): VersionCells {
  const cell = (ranges: Range[], ...rest: (string | false)[]): string =>
    [printRanges(ranges), ...rest].filter(Boolean).join('; ');
  const { otherVersions: others } = facts;
  return {
    affected: cell(facts.ranges, others === 'affected' && 'all other versions') || 'none',
    fixed: facts.advice?.text ?? facts.fixes.join(', '),
    unaffected: cell(
      facts.unaffectedRanges,
      others === 'unaffected' && 'all other versions',
      others === 'unknown' && 'other versions unknown',
    ),
  };
}
