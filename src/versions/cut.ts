import { isOnLine, lineOf, locate, numbersOf, type Ordering } from './ordering';
import type { Bound, Range } from './schemes/scheme';
import { HOTFIX, parseVersion } from './vendor/version';

const before = (version: string): Bound => ({ version, inclusive: false });
const allNumbers = (version: string): number[] => (version.match(/\d+/g) ?? []).map(Number);

export function isHotfix(version: string): boolean {
  return parseVersion(version)?.steps[0]?.word === HOTFIX;
}

/** Where the numbers of two versions first differ. */
function forkOf(a: string, b: string): number {
  const other = allNumbers(b);
  return allNumbers(a).findIndex((number, index) => number !== (other[index] ?? 0));
}

/** A version cut short after one of its numbers, which is raised by `step`: 2.4.5 at 1 gives 2.5.0. */
function startOfLine(version: string, position: number, step: number, ordering: Ordering): Bound {
  const count = numbersOf(version).length;
  const number = [...version.matchAll(/\d+/g)][position];
  const raised = `${version.slice(0, number?.index)}${Number(number?.[0]) + step}`;
  const closed = /\([^)]*$/.test(raised) ? `${raised})` : raised;
  const padded = closed + '.0'.repeat(version.includes('(') ? 0 : Math.max(0, count - position - 1));
  // A line starts with its pre-releases, which an ecosystem would otherwise put after the fix for the line before.
  return {
    version: ordering.isVendor ? padded : `${raised.replace(/^(?:\d+[:!])?v?/, '')}.*`,
    inclusive: true,
  };
}

/** The first version that a fix for an older line does not reach. A hotfix mends only its own release. */
function afterBackport(fix: string, next: string, ordering: Ordering): Bound {
  const { kind = 'plain', steps = [] } = (ordering.isVendor && parseVersion(fix)) || {};
  const last = numbersOf(fix).length - 1 + Number(/^\d+[:!]/.test(fix));
  const isUpdateOfUpdate = kind === 'branch' && steps[0]?.word !== '' && steps.length > 1;
  const own = isUpdateOfUpdate ? last + 1 : kind === 'patch' || kind === 'branch' ? last : last - 1;
  const position = Math.max(own, forkOf(fix, next), 0);
  // Where the next line has no spelling, only the fix itself is known to be safe.
  return !ordering.isVendor && position > last ? before(fix) : startOfLine(fix, position, 1, ordering);
}

/** "Before 2.4.5, 2.5.3 and 3.0.2" has a range for each line, not three that start at the first release. */
export function oneForEachLine(ranges: Range[], fixes: string[], ordering: Ordering): Range[] {
  return ranges.map((range, index) => {
    const { lower, upper } = range;
    const previous = ranges[index - 1];
    const end = previous?.upper?.version;
    if (lower || !upper || !end || previous.lower || !fixes.includes(end)) return range;
    if ((ordering.compare(end, upper.version) ?? 0) >= 0) return range;
    const fork = forkOf(upper.version, end);
    const start = fork >= 0 && startOfLine(upper.version, fork, 0, ordering);
    // "Before 2.4.5 and 3.0.0" leaves no line for the second, so its own words stand.
    return start && !isEmpty({ lower: start, upper }, ordering) ? { lower: start, upper } : range;
  });
}

/** Whether no version lies in a range, as when it runs backwards. */
export function isEmpty({ lower, upper }: Range, ordering: Ordering): boolean {
  if (!lower || !upper) return false;
  const [first, line] = [lineOf(lower), lineOf(upper)];
  if (first && line) return locate(first.join('.'), { upper }, ordering) === 'above';
  if (first) return locate(upper.version, { lower }, ordering) === 'below';
  if (line) return locate(lower.version, { upper }, ordering) === 'above';
  const order = ordering.compare(lower.version, upper.version);
  return order !== null && (order > 0 || (order === 0 && !(lower.inclusive && upper.inclusive)));
}

/** Whether a fix may end a range that holds it: `12.x`, `^6.0.0` and `all versions` name no last affected version. */
function mayEnd(fix: string, { upper }: Range, cell: string, ordering: Ordering): boolean {
  // 11.6.1+security-01 ends "to 11.6.1".
  if (upper && ordering.compareToBound(fix, upper.version) === 0) return true;
  if (isHotfix(fix)) return false;
  const line = lineOf(upper);
  if (line) return isOnLine(fix, line);
  return !upper || (/[~^]/.test(cell) && !cell.includes(upper.version));
}

/** The first or last version of a range, which the writer has called affected in so many words. */
function isAtEdge(fix: string, { lower, upper }: Range, ordering: Ordering): boolean {
  const line = lineOf(lower);
  const startsLine = !!line && /^v?[\d.]+$/.test(fix) && isOnLine(fix, [...line, 0, 0, 0]);
  return startsLine || [lower, upper].some((bound) => bound && ordering.compare(fix, bound.version) === 0);
}

/**
 * The parts of a range that its fixes leave affected. A fix that the range calls affected, and that no later fix shows
 * to be a backport, is a contradiction: the range stands, and the check reports it.
 */
export function cutAtFixes(range: Range, fixes: string[], cell: string, ordering: Ordering): Range[] {
  const inside = fixes.filter(
    (fix) => locate(fix, range, ordering) === 'inside' && !isAtEdge(fix, range, ordering),
  );
  const last = inside.at(-1);
  if (!last) return [range];
  const ends = mayEnd(last, range, cell, ordering);
  const later = fixes.find((fix) => locate(fix, range, ordering) === 'above');
  const backports = ends
    ? inside.slice(0, -1)
    : inside.filter((fix) => later ?? (isHotfix(fix) || lineOf(range.upper)));
  const upper = ends ? before(last) : range.upper;
  const parts: Range[] = [];
  let { lower } = range;
  for (const fix of backports) {
    parts.push({ ...(lower && { lower }), upper: before(fix) });
    lower = afterBackport(fix, fixes[fixes.indexOf(fix) + 1] ?? fix, ordering);
  }
  parts.push({ ...(lower && { lower }), ...(upper && { upper }) });
  return parts.filter((part) => !isEmpty(part, ordering));
}
