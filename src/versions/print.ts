import type { VersionCells, VersionFacts } from './facts';
import type { Range, Scheme } from './schemes/scheme';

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

/** A range as a sentence would give it: "3.0 to 3.2", "before 2.5", "12.x". */
export function rangeInWords({ lower, upper }: Range, scheme: Scheme): string {
  const [from = '', to = ''] = [lower, upper].map((bound) =>
    bound?.version.replace(/(?<=\d+\.\d+\.\d+)\.\*$/, '').replace(/\*$/, 'x'),
  );
  if (!lower) return !upper ? 'in every version' : upper.inclusive ? `${to} and earlier` : `before ${to}`;
  if (!upper) return lower.inclusive ? `${from} and later` : `after ${from}`;
  if (lower.inclusive && upper.inclusive && (from === to || scheme.isBuildOf?.(from, to))) return from;
  return `${lower.inclusive ? from : `after ${from},`} ${upper.inclusive ? 'to' : 'before'} ${to}`;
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
