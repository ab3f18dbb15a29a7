import { mapValues } from 'es-toolkit';
import type { Statement } from '../../advisory/model';
import { isUnaffected, resolve, segmentsAt, type Segment } from '../../advisory/resolve';
import { cutsOf, lineStartingAt, rangeBetween } from '../../versions/cuts';
import { joined, locate } from '../../versions/intervals';
import { holdsRelease, plainRange } from '../../versions/plain';
import { SCHEMES } from '../../versions/schemes/all';
import type { Range, Scheme } from '../../versions/schemes/scheme';

type Event = Partial<Record<'introduced' | 'fixed' | 'last_affected' | 'limit', string>>;

interface OsvRange {
  type: 'SEMVER' | 'ECOSYSTEM';
  events: Event[];
}

/** OSV's ranges include their start, so "after 1.0" starts at 1.0 where the next version has no spelling. */
function startOf(range: Range, scheme: Scheme): string {
  const [start] = cutsOf(range);
  const line = start && lineStartingAt(start);
  // RubyGems and NuGet spell a line's first pre-release differently. Both order it after the end of the line before.
  if (line && scheme.name === 'vendor') {
    const last = line.findLastIndex((number) => number > 0);
    const previous = [...line.slice(0, last), (line[last] ?? 0) - 1, 999_999, 999_999];
    return last < 0 ? '0' : previous.slice(0, Math.max(3, last + 2)).join('.');
  }
  const { lower } = plainRange(range, scheme);
  return (lower && !lower.inclusive && scheme.successor?.(lower.version)) || (lower?.version ?? '0');
}

/** `fixed` tells a scanner's user to move there, so it is only ever a named fix, or a version that is unaffected. */
function endOf(range: Range, fixes: string[], segments: Segment[], scheme: Scheme): Event[] {
  const { upper } = plainRange(range, scheme);
  if (!upper) return [];
  const hasBuilds = range.upper?.inclusive && !!scheme.isBuildOf && !range.upper.version.endsWith('*');
  // "<= 2.5.1", fixed in 2.5.2, ends at that fix, and so holds every build of 2.5.1.
  const isNext = (fix: string): boolean => {
    const between = {
      lower: rangeBetween(cutsOf(range)[1]).lower,
      upper: { version: fix, inclusive: false },
    };
    return !holdsRelease(between, scheme) && !segmentsAt(between, segments, scheme).some(isUnaffected);
  };
  const next = hasBuilds && fixes.find((fix) => locate(fix, range, scheme) === 'above' && isNext(fix));
  if (next) return [{ fixed: next }];
  if (upper.inclusive) return [{ last_affected: upper.version }];
  const isFix = fixes.some((fix) => scheme.compare(fix, upper.version) === 0);
  if (isFix || (!hasBuilds && segmentsAt(upper.version, segments, scheme).every(isUnaffected)))
    return [{ fixed: upper.version }];
  // `limit` says it exactly. osv-scanner ignores that, and `last_affected` keeps it from reporting every later version.
  return [{ last_affected: upper.version }, { limit: upper.version }];
}

const withoutLeadingV = (event: Event): Event => mapValues(event, (version) => version?.replace(/^v/i, ''));

/** The affected segments of one package's rows. Where OSV cannot say one exactly, the range is wider. */
export function osvRanges(rows: [Statement, ...Statement[]]): OsvRange[] {
  const scheme = SCHEMES[rows[0].scheme];
  const segments = resolve(rows, scheme);
  const fixes = rows.flatMap((row) => row.fixes);
  const affected = segments.filter(({ verdict }) => verdict.kind === 'affected');
  return joined(affected, () => true).map(({ range }) => {
    const events = [{ introduced: startOf(range, scheme) }, ...endOf(range, fixes, segments, scheme)];
    return scheme.name === 'semver'
      ? { type: 'SEMVER', events: events.map(withoutLeadingV) }
      : { type: 'ECOSYSTEM', events };
  });
}
