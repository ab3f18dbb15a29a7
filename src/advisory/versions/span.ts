import type { AffectedRow } from '../types';
import { compareToBound, compareVersions } from './compare';
import { contradicts, parseFixes } from './fixes';
import { locate, parseRanges, type Range } from './range';
import { isOnLine, lineOf, type Version } from './version';

/** One affected range, paired with the fix that ends it. */
export interface Span {
  row: AffectedRow;
  range: Range;
  fix: Version | null;
  /** Fixes for older release lines inside the range, oldest first. */
  backports: Version[];
}

export type Standing = 'below' | 'affected' | 'above' | 'fixed' | 'unsure';

function toSpan(row: AffectedRow, range: Range, fixes: Version[]): Span {
  const { from, to } = range;
  const later = fixes.filter((fix) => !from || compareVersions(fix, from.version) === 1);
  const inside = later.filter((fix) => locate(fix, range) === 'inside');
  const ending = later.filter((fix) => !contradicts(fix, range));
  // "Before 2.0" says that 2.0 is fixed, even when the row does not.
  const implied = fixes.length === 0 && to && !to.inclusive ? to.version : null;
  const fix = ending.findLast((each) => inside.includes(each)) ?? ending[0] ?? implied;
  return { row, range, fix, backports: fix ? inside.filter((each) => each !== fix) : [] };
}

/** A row's ranges with their fixes, or null when its `affected` text is not understood. */
export function spansOf(row: AffectedRow): Span[] | null {
  const fixes = parseFixes(row.fixed);
  return parseRanges(row.affected)?.map((range) => toSpan(row, range, fixes)) ?? null;
}

/** The fix that applies to a version: the newest on its own release line, or else the one that ends the span. */
export function fixFor(version: Version, { fix, backports }: Span): Version | null {
  if (!fix || isOnLine(version, lineOf(fix))) return fix;
  return backports.findLast((backport) => isOnLine(version, lineOf(backport))) ?? fix;
}

export function standingOf(version: Version, span: Span): Standing {
  const fix = fixFor(version, span);
  const order = fix ? compareToBound(version, fix) : -1;
  if (order === 0 || order === 1) return 'fixed';
  const place = locate(version, span.range);
  if (place === 'below') return 'below';
  if (place === null || order === null) return 'unsure';
  return place === 'inside' ? 'affected' : 'above';
}

/**
 * The one release line that a span speaks for, if it is tied to one. macOS 13 is not a later
 * Monterey ("12.x"), and Windows 10.0.26200.1 is not a later build of 10.0.26100.
 */
export function pinnedLine({ range: { from }, fix }: Span): number[] | null {
  if (!fix) return null;
  if (from?.wildcard && isOnLine(fix, from.version.release)) return from.version.release;
  return fix.release.length >= 4 ? lineOf(fix) : null;
}

/** The versions that a span's row spells out, which show how the product is numbered. */
export function namedVersions({ range: { from, to }, fix }: Span): Version[] {
  const bounds = [to, from].flatMap((bound) => (bound && !bound.wildcard ? [bound.version] : []));
  return fix ? [fix, ...bounds] : bounds;
}
