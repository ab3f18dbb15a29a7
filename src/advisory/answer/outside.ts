import type { Statement } from '../model';
import { isOnLine, locate, numbersOf, type Ordering } from '../../versions/ordering';
import { fixHeldBy, verdictByFixes } from './by-fixes';
import type { Span } from './spans';
import type { Verdict } from './types';
import { cannotTell, notAffected } from './verdicts';

/** A row with a condition speaks only for that case, so every case must be answered. */
function holdsInEveryCase(statements: Statement[], says: (statement: Statement) => boolean): boolean {
  const saying = statements.filter(says).map(({ condition }) => condition);
  return saying.includes(null) || statements.every(({ condition }) => saying.includes(condition));
}

/** The verdict on a version that lies in no affected range. */
export function outsideVerdict(
  version: string,
  statements: Statement[],
  spans: Span[],
  ordering: Ordering,
): Verdict {
  const byFixes = verdictByFixes(version, spans, ordering);
  const others = statements.map(({ otherVersions }) => otherVersions);
  const isOpen = others.includes('unknown') || others.includes('affected');
  if (byFixes.kind === 'not-affected' && byFixes.reason === 'has-fix' && !isOpen) return byFixes;

  const isListed = ({ unaffectedRanges }: Statement): boolean =>
    unaffectedRanges.some((range) => locate(version, range, ordering) === 'inside');
  if (holdsInEveryCase(statements, isListed)) return notAffected('stated-unaffected');
  if (!isOpen && holdsInEveryCase(statements, (row) => row.otherVersions === 'unaffected' || isListed(row))) {
    // "Through 3.2" may well mean 3.2.1 too.
    const vague = spans.find(
      ({ range: { upper } }) =>
        ordering.isVendor &&
        upper?.inclusive &&
        isOnLine(version, numbersOf(upper.version)) &&
        numbersOf(version).length > numbersOf(upper.version).length,
    );
    return vague ? cannotTell('no-fix-named', vague.statement.affected) : notAffected('stated-unaffected');
  }
  if (isOpen || byFixes.reason === 'older-than-listed') {
    const [fix] = statements.flatMap((row) => fixHeldBy(version, row, ordering) ?? []);
    if (fix && holdsInEveryCase(statements, (row) => !!fixHeldBy(version, row, ordering)))
      return notAffected('has-fix', fix);
  }
  return isOpen || spans.length === 0 ? cannotTell('not-stated') : byFixes;
}
