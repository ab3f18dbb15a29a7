/** Fixes split a range: `< 2.7.1`, fixed in 2.5.3 and 2.7.1, is `< 2.5.3` and `>= 2.6.0, < 2.7.1`. */
import { exactly, isEmpty, locate } from './intervals';
import { isOnLine, lineOf, numbersOf } from './lines';
import type { Bound, Range, Scheme } from './schemes/scheme';
import { HOTFIX, parseVersion } from './vendor/version';

const before = (version: string): Bound => ({ version, inclusive: false });
const allNumbers = (version: string): number[] => (version.match(/\d+/g) ?? []).map(Number);

export function isHotfix(version: string): boolean {
  return parseVersion(version)?.steps[0]?.word === HOTFIX;
}

/** The position of the first number in which two versions differ. */
function firstDifference(a: string, b: string): number {
  const other = allNumbers(b);
  return allNumbers(a).findIndex((number, index) => number !== (other[index] ?? 0));
}

/** A version cut short after one of its numbers, which is raised by `step`: 2.4.5 at position 1 gives 2.5.0. */
function startOfLine(version: string, position: number, step: number, scheme: Scheme): Bound {
  const number = [...version.matchAll(/\d+/g)][position];
  const raised = `${version.slice(0, number?.index)}${Number(number?.[0]) + step}`;
  // An ecosystem's line is a wildcard, so that 2.5.0-rc.1 does not count as following the fix 2.4.5.
  if (scheme.name !== 'vendor')
    return { version: `${raised.replace(/^(?:\d+[:!])?v?/, '')}.*`, inclusive: true, isImplied: true };
  const zeros = version.includes('(') ? 0 : Math.max(0, numbersOf(version).length - position - 1);
  return { version: raised + (/\([^)]*$/.test(raised) ? ')' : '') + '.0'.repeat(zeros), inclusive: true };
}

/** The first version that a backport does not reach: 2.5.0 for 2.4.5, 10.2.8 for 10.2.7-h8, 22.4R2 for 22.4R1-S2. */
function afterBackport(fix: string, nextFix: string, scheme: Scheme): Bound {
  const vendors = scheme.name === 'vendor' ? parseVersion(fix) : null;
  const { kind = 'plain', steps = [] } = vendors ?? {};
  const last = numbersOf(fix).length - 1 + Number(/^\d+[:!]/.test(fix));
  const isUpdateOfUpdate = kind === 'branch' && steps[0]?.word !== '' && steps.length > 1;
  const own = isUpdateOfUpdate ? last + 1 : kind === 'patch' || kind === 'branch' ? last : last - 1;
  const position = Math.max(own, firstDifference(fix, nextFix), 0);
  // Between 3.1-2.el8 and 3.1-5.el9 the next line has no spelling, so only the fix itself is left out.
  return !vendors && position > last ? before(fix) : startOfLine(fix, position, 1, scheme);
}

/** "Before 2.4.5, 2.5.3 and 3.0.2" has a range for each line, not three that start at the first release. */
export function oneForEachLine(ranges: Range[], fixes: string[], scheme: Scheme): Range[] {
  return ranges.map((range, index) => {
    const { lower, upper } = range;
    const previous = ranges[index - 1];
    const end = previous?.upper?.version;
    if (lower || !upper || !end || previous.lower || !fixes.includes(end)) return range;
    if ((scheme.compare(end, upper.version) ?? 0) >= 0) return range;
    const position = firstDifference(upper.version, end);
    const start = position >= 0 && startOfLine(upper.version, position, 0, scheme);
    // In "before 2.4.5 and 3.0.0" line 3 has nothing before 3.0.0, so that range stays as it was typed.
    return start && !isEmpty({ lower: start, upper }, scheme) ? { lower: start, upper } : range;
  });
}

/** Whether a fix may end a range that holds it: `12.x`, `^6.0.0` and `all versions` name no last affected version. */
function mayEnd(fix: string, { upper }: Range, cell: string, scheme: Scheme): boolean {
  const line = lineOf(upper);
  // 11.6.1+security-01 ends "to 11.6.1".
  if (upper && !line && locate(fix, exactly(upper.version), scheme) === 'inside') return true;
  if (isHotfix(fix)) return false;
  if (line) return isOnLine(fix, line);
  return !upper || (/[~^]/.test(cell) && !!upper.isImplied);
}

/** The first or last version of a range, which the writer has called affected in so many words. */
function isAtEdge(fix: string, { lower, upper }: Range, scheme: Scheme): boolean {
  const line = lineOf(lower);
  const startsLine = !!line && /^v?[\d.]+$/.test(fix) && isOnLine(fix, [...line, 0, 0, 0]);
  return startsLine || [lower, upper].some((bound) => bound && scheme.compare(fix, bound.version) === 0);
}

/**
 * The parts of a range that its fixes leave affected. `1.0 to 1.5`, fixed only in 1.4, contradicts itself: the range
 * stays whole, and the check reports it.
 */
export function cutAtFixes(range: Range, fixes: string[], cell: string, scheme: Scheme): Range[] {
  const inside = fixes.filter(
    (fix) => locate(fix, range, scheme) === 'inside' && !isAtEdge(fix, range, scheme),
  );
  const last = inside.at(-1);
  if (!last) return [range];
  const ends = mayEnd(last, range, cell, scheme);
  const later = fixes.find((fix) => locate(fix, range, scheme) === 'above');
  const backports = ends
    ? inside.slice(0, -1)
    : inside.filter((fix) => later ?? (isHotfix(fix) || lineOf(range.upper)));
  const upper = ends ? before(last) : range.upper;
  const parts: Range[] = [];
  let { lower } = range;
  for (const fix of backports) {
    parts.push({ ...(lower && { lower }), upper: before(fix) });
    lower = afterBackport(fix, fixes[fixes.indexOf(fix) + 1] ?? fix, scheme);
  }
  parts.push({ ...(lower && { lower }), ...(upper && { upper }) });
  return parts.filter((part) => !isEmpty(part, scheme));
}
