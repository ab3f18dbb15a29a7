/** The verdict on versions that lie in no affected range. They are unaffected only where a row or a fix shows it. */
import { isEmpty } from '../../versions/intervals';
import { isOnLine } from '../../versions/lines';
import type { Verdict } from '../answer/types';
import { cannotTell, notAffected, worstOf } from '../answer/verdicts';
import type { Statement } from '../model';
import { isAhead, type Against } from './affected';
import type { Grounds, Span } from './grounds';

/** The row's fix that these versions are, or are a later patch of. */
function fixHeld(against: Against, row: Statement, { fixes }: Grounds): string | undefined {
  return row.fixes.find((fix) => against(fixes.get(fix)?.patches ?? {}) === 'inside');
}

/** The verdict on versions past the end of `nearest`, the last range below them that has one. */
function verdictPast(nearest: Span | undefined, against: Against, grounds: Grounds): Verdict {
  const { spans, scheme } = grounds;
  // "1.x" never got a fix, but stops mattering past a fix of "2.0 to 2.3", which lies wholly after it.
  const lower = nearest?.range.lower;
  const unfixed = spans.find(
    ({ ending, range }) =>
      !ending && against(range) === 'above' && !isEmpty({ lower, upper: range.upper }, scheme),
  );
  if (unfixed) {
    const { affected, advice } = unfixed.row;
    return { ...cannotTell('no-fix-named', affected), ...(advice && { advice }) };
  }
  if (!nearest?.ending) return cannotTell('older-than-listed');

  const { row, ending } = nearest;
  const later = spans.filter(({ range }) => against(range) === 'below');
  const isOffLine = against(ending.lineRange) !== 'inside';
  if (isOffLine && ending.isOnlyLine) return cannotTell('other-line', ending.line.join('.'));
  // Between "10.4.x" and "11.2.x" lies 11.1. Vendors leave out the lines that they no longer support.
  if (isOffLine && later.length > 0) return cannotTell('unlisted-line');
  // "1.0 to 1.4", fixed in 1.5.2 and 1.7.3, hints that 1.7.2 is affected too.
  const ahead = row.fixes
    .filter((fix) => isAhead(fix, against, grounds) && !later.some((span) => span.fix === fix))
    .find((fix) => isOffLine || isOnLine(fix, ending.line));
  if (ahead && !fixHeld(against, row, grounds)) return cannotTell('before-fix', ahead);
  return notAffected(nearest.fix ? 'has-fix' : 'past-range', ending.version);
}

/** What follows from the fixes alone, when the writer says nothing of other versions. */
function verdictByFixes(against: Against, grounds: Grounds): Verdict {
  const { spans, scheme } = grounds;
  const passed = spans.filter(({ range }) => against(range) === 'above');
  // "16.6.1 and earlier", fixed in 16.7, leaves 16.6.2 open.
  const unreached = passed.find(({ ending }) => ending && against(ending.onwards) !== 'inside')?.ending;
  if (unreached)
    return cannotTell(
      against(unreached.onwards) === 'unsure' ? 'depends-on-build' : 'before-fix',
      unreached.version,
    );

  const newest = passed.at(-1)?.ending?.version;
  const nearest = passed.filter(
    ({ ending }) => ending && newest && scheme.compare(ending.version, newest) === 0,
  );
  return worstOf(
    (nearest.length > 0 ? nearest : [undefined]).map((span) => verdictPast(span, against, grounds)),
  );
}

export function outsideVerdict(against: Against, grounds: Grounds): Verdict {
  const { rows, spans } = grounds;
  /** A row with a condition speaks only for that case, so every case must be answered. */
  function inEveryCase(says: (row: Statement) => boolean): boolean {
    const cases = rows.filter(says).map(({ condition }) => condition);
    return cases.includes(null) || rows.every(({ condition }) => cases.includes(condition));
  }
  const byFixes = verdictByFixes(against, grounds);
  const areOthersOpen = rows.some(
    ({ otherVersions }) => otherVersions === 'unknown' || otherVersions === 'affected',
  );
  if (byFixes.reason === 'has-fix' && !areOthersOpen) return byFixes;

  const isListed = (row: Statement): boolean =>
    row.unaffectedRanges.some((range) => against(range) === 'inside');
  if (inEveryCase(isListed)) return notAffected('stated-unaffected');
  if (!areOthersOpen && inEveryCase((row) => row.otherVersions === 'unaffected' || isListed(row))) {
    const vague = spans.find(({ mayAlsoMean }) => mayAlsoMean && against(mayAlsoMean) === 'inside');
    return vague ? cannotTell('no-fix-named', vague.row.affected) : notAffected('stated-unaffected');
  }
  // A fix is unaffected even where nothing else is known, or where it is a release to go back to.
  if (areOthersOpen || byFixes.reason === 'older-than-listed') {
    const held = (row: Statement): string | undefined => fixHeld(against, row, grounds);
    if (inEveryCase((row) => !!held(row))) return notAffected('has-fix', rows.map(held).find(Boolean));
  }
  return areOthersOpen || spans.length === 0 ? cannotTell('not-stated') : byFixes;
}
