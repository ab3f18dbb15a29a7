import type { Statement } from '../model';
import { lineOf, locate, type Ordering, type Place } from '../../versions/ordering';
import type { Range } from '../../versions/schemes/scheme';

/** An affected range, and where one version stands against it. */
export interface Span {
  statement: Statement;
  range: Range;
  place: Place;
}

export function spansOf(version: string, statements: Statement[], ordering: Ordering): Span[] {
  return statements.flatMap((statement) =>
    statement.ranges.map((range) => ({ statement, range, place: locate(version, range, ordering) })),
  );
}

/** The first fix that the writer names after a range. */
export function fixOf({ statement, range }: Span, ordering: Ordering): string | undefined {
  return statement.fixes.find((fix) => locate(fix, range, ordering) === 'above');
}

/** The versions that rows spell out, fixes first. */
export function namedIn(statements: Statement[]): string[] {
  const bounds = statements
    .flatMap(({ ranges, unaffectedRanges }) => [...ranges, ...unaffectedRanges])
    .flatMap(({ lower, upper }) =>
      [upper, lower].flatMap((bound) => (bound && !lineOf(bound) ? bound.version : [])),
    );
  return [...statements.flatMap(({ fixes }) => fixes), ...bounds];
}
