/** Every range that can decide a verdict, worked out once from the rows. */
import { exactly, locate, sorted } from '../../versions/intervals';
import { isOnLine, lineOf, numbersOf, wholeLine } from '../../versions/lines';
import type { Range, Scheme } from '../../versions/schemes/scheme';
import type { Statement } from '../model';

/** The versions around one named fix. */
interface Fix {
  itself: Range;
  onwards: Range;
  /** The fix, and what surely has it even where the writer calls other versions unknown. */
  patches: Range;
}

/** What follows an affected range that is over from some version on. */
export interface Ending {
  /** The range's fix, or its "before" in a row that says no more. */
  version: string;
  onwards: Range;
  /** The line on which later releases keep the fix: 2.4 for 2.4.5. */
  line: number[];
  lineRange: Range;
  /** The range says nothing of other lines. macOS 13 is not a later "12.x". */
  isOnlyLine: boolean;
}

/** One affected range of one row. */
export interface Span {
  row: Statement;
  range: Range;
  /** The first fix that the row names after the range. */
  fix?: string;
  ending?: Ending;
  mayAlsoMean?: Range;
}

export interface Grounds {
  rows: Statement[];
  scheme: Scheme;
  /** Those with the newest endings come last. */
  spans: Span[];
  /** Oldest first. */
  fixes: Map<string, Fix>;
  /** All the ranges above, and the rows' unaffected ones. */
  ranges: Range[];
}

const onwards = (version: string): Range => ({ lower: { version, inclusive: true } });

/** The numbers that a range's start and end share, as 4 in `>= 4.1.0, < 4.3.2`. Failing that, all of the end's but the last. */
function sharedLine({ lower }: Range, end: string): number[] {
  const [start, numbers] = [numbersOf(lower?.version ?? end), numbersOf(end)];
  const shared = numbers.findIndex((number, index) => number !== (start[index] ?? 0));
  return numbers.slice(0, Math.max(1, shared > 0 ? shared : numbers.length - 1));
}

function endingAt(version: string, range: Range, scheme: Scheme): Ending {
  const wildcard = !range.lower?.isImplied && lineOf(range.lower);
  const { line, isOnlyLine } =
    wildcard && isOnLine(version, wildcard)
      ? { line: wildcard, isOnlyLine: true }
      : (scheme.reachOf?.(version) ?? { line: sharedLine(range, version), isOnlyLine: false });
  // A version such as r09 is on no line, so nothing lies between its lines.
  return {
    version,
    onwards: onwards(version),
    line,
    lineRange: line.length > 0 ? wholeLine(line) : {},
    isOnlyLine,
  };
}

function spanOf(row: Statement, range: Range, scheme: Scheme): Span {
  const { upper } = range;
  const fix = row.fixes.find((each) => locate(each, range, scheme) === 'above');
  const saysNoMore = row.fixes.length === 0 && !row.advice;
  const isBefore = upper && !upper.inclusive && !upper.isImplied && !lineOf(upper);
  const end = fix ?? (saysNoMore && isBefore ? upper.version : undefined);
  return { row, range, fix, ending: end ? endingAt(end, range, scheme) : undefined };
}

export function groundsOf(rows: Statement[], scheme: Scheme): Grounds {
  const spans = rows.flatMap((row) => row.ranges.map((range) => spanOf(row, range, scheme)));
  if (rows.some(({ otherVersions }) => otherVersions === 'unaffected'))
    for (const span of spans) span.mayAlsoMean = scheme.mayAlsoMean?.(span.range);
  const ended = spans
    .filter(({ ending }) => ending)
    .sort((a, b) => scheme.compare(a.ending?.version ?? '', b.ending?.version ?? '') ?? 0);
  const fixes = new Map(
    sorted(
      rows.flatMap((row) => row.fixes),
      scheme,
    ).map((fix): [string, Fix] => [
      fix,
      { itself: exactly(fix), onwards: onwards(fix), patches: scheme.reachOf?.(fix).patches ?? exactly(fix) },
    ]),
  );
  const ranges = [
    ...spans.flatMap(({ range, ending, mayAlsoMean }) => [range, ending?.lineRange, mayAlsoMean]),
    ...[...fixes.values()].flatMap(({ itself, patches }) => [itself, patches]),
    ...rows.flatMap(({ unaffectedRanges }) => unaffectedRanges),
  ].filter((range) => range !== undefined);
  return { rows, scheme, spans: [...spans.filter(({ ending }) => !ending), ...ended], fixes, ranges };
}
