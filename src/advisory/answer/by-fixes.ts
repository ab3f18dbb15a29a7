import type { Statement } from '../model';
import { isOnLine, lineOf, locate, numbersOf, type Ordering } from '../../versions/ordering';
import { onlyLineOf } from '../../versions/vendor/doubts';
import { parseVersion } from '../../versions/vendor/version';
import { fixOf, type Span } from './spans';
import type { Verdict } from './types';
import { cannotTell, notAffected } from './verdicts';

/** The fix itself, or a later patch of the same release. */
export function fixHeldBy(version: string, { fixes }: Statement, ordering: Ordering): string | undefined {
  const isSameRelease = (fix: string): boolean => numbersOf(fix).join() === numbersOf(version).join();
  return fixes.find((fix) => {
    const order = ordering.compareToBound(version, fix) ?? -1;
    return order === 0 || (order > 0 && ordering.isVendor && isSameRelease(fix));
  });
}

/** The version from which a range no longer applies: its fix, or its "before" in a row that says no more. */
function endOf(span: Span, ordering: Ordering): string | undefined {
  const { statement, range } = span;
  const isSilent = statement.fixes.length === 0 && !statement.advice;
  // The end that `^6.0.0` implies is not the writer's word.
  const isBefore =
    range.upper?.inclusive === false &&
    !lineOf(range.upper) &&
    statement.affected.includes(range.upper.version.replace(/(?:\.0)+$/, ''));
  return fixOf(span, ordering) ?? (isSilent && isBefore ? range.upper?.version : undefined);
}

/** The one line that a range speaks for, if it is tied to one. macOS 13 is not a later "12.x". */
function onlyLine({ range, statement }: Span, end: string, ordering: Ordering): number[] | null {
  const line = lineOf(range.lower);
  const wasTyped = /\.[x*]|all|branch|series/i.test(statement.affected);
  if (line && wasTyped && isOnLine(end, line)) return line;
  const version = ordering.isVendor && parseVersion(end);
  return version ? onlyLineOf(version) : null;
}

/** The line on which later releases carry a fix: 2.4 for 2.4.5. An ecosystem's range may show it to be wider. */
function lineOfFix({ range }: Span, end: string, ordering: Ordering): number[] {
  const numbers = numbersOf(end);
  const start = ordering.isVendor || !range.lower ? numbers : numbersOf(range.lower.version);
  const fork = numbers.findIndex((number, index) => number !== (start[index] ?? 0));
  return numbers.slice(0, Math.max(1, fork > 0 ? fork : numbers.length - 1));
}

/** What follows from the fixes alone, when the writer says nothing of other versions. */
export function verdictByFixes(version: string, spans: Span[], ordering: Ordering): Verdict {
  const passed = spans
    .filter(({ place }) => place === 'above')
    .map((span) => ({ ...span, end: endOf(span, ordering) }));
  const ended = passed.flatMap(({ end, ...span }) => (end ? [{ ...span, end }] : []));
  const short = ended.find(({ end }) => (ordering.compareToBound(version, end) ?? -1) < 0);
  if (short) {
    const isUnsure = ordering.compareToBound(version, short.end) === null;
    return cannotTell(isUnsure ? 'depends-on-build' : 'before-fix', short.end);
  }
  const nearest = ended.sort((a, b) => ordering.compare(a.end, b.end) ?? 0).at(-1);
  // A range that never got a fix stops mattering once a newer range, lying wholly past it, has had one.
  const start = nearest?.range.lower?.version.replace('.*', '.0');
  const open = passed.find(
    ({ end, range }) => !end && !(start && locate(start, range, ordering) === 'above'),
  );
  if (open) {
    const { affected, advice } = open.statement;
    return { ...cannotTell('no-fix-named', affected), ...(advice && { advice }) };
  }
  if (!nearest) return cannotTell('older-than-listed');

  const { end, statement } = nearest;
  const only = onlyLine(nearest, end, ordering);
  if (only && !isOnLine(version, only)) return cannotTell('other-line', only.join('.'));
  const line = lineOfFix(nearest, end, ordering);
  // Vendors leave out the lines that they no longer support, and those are seldom safe.
  const isBetweenLines = spans.some(({ place }) => place === 'below');
  if (!only && isBetweenLines && !isOnLine(version, line)) return cannotTell('unlisted-line');
  // A later fix that ends no range hints at affected versions that the row leaves out.
  const rangeEnds = new Set(spans.map((span) => span.place === 'below' && fixOf(span, ordering)));
  const ahead = statement.fixes
    .filter((fix) => (ordering.compareToBound(version, fix) ?? -1) < 0 && !rangeEnds.has(fix))
    .find((fix) => !isOnLine(version, line) || isOnLine(fix, line));
  if (ahead && !fixHeldBy(version, statement, ordering)) return cannotTell('before-fix', ahead);
  return notAffected(statement.fixes.includes(end) ? 'has-fix' : 'past-range', end);
}
