import { compareVersions } from './compare';
import { fixFor, pinnedLine, standingOf, type Span } from './span';
import { isOnLine, lineOf, type Version } from './version';

const wordsOf = ({ suffix }: Version): string => suffix.filter((token) => typeof token === 'string').join();
const digitsOf = ({ release }: Version): number => String(release[0]).length;

/** Why a version at or past a span's fix might still lack it, or null when it has it. */
function doubtAboutFix(version: Version, span: Span, isNewestSpan: boolean): string | null {
  const fix = fixFor(version, span);
  if (!fix || compareVersions(version, fix) === 0) return null;
  const isFamiliar = fix.kind !== 'none' && wordsOf(version) === wordsOf(fix);
  if (version.kind === 'prerelease') return 'A pre-release may have been made before the fix.';
  if (version.kind === 'other' && !isFamiliar) return 'The advisory does not name a build like this one.';
  if (digitsOf(version) > digitsOf(fix) + 1) return `This is not numbered like ${fix.text}.`;
  const line = pinnedLine(span);
  if (line && !isOnLine(version, line)) {
    return `The advisory covers only the ${line.join('.')} line of this product. Check the product you chose.`;
  }
  // Vendors leave out the lines that they no longer support, and those are seldom safe.
  if (!isNewestSpan && !isOnLine(version, lineOf(fix)))
    return 'The advisory does not list this release line.';
  return null;
}

/** Why a version that is in no affected range cannot be called safe, or null when it can. */
export function doubtAbout(version: Version, spans: Span[]): string | null {
  const standing = (wanted: string): Span[] => spans.filter((span) => standingOf(version, span) === wanted);

  const [unsure] = standing('unsure');
  if (unsure) {
    const example = unsure.fix ?? unsure.range.to?.version ?? unsure.range.from?.version;
    return `It depends on the build. Type the whole version, in the form ${example?.text}.`;
  }
  const fixed = standing('fixed');
  // A range that never got a fix stops mattering once a newer range, lying past it, has had one.
  const open = standing('above').find(
    (span) => span.fix || !fixed.some(({ fix }) => fix && standingOf(fix, span) === 'above'),
  );
  if (open) {
    return open.fix
      ? `It is newer than the versions listed as affected, but older than the fix, ${open.fix.text}.`
      : `It is newer than the versions listed as affected (${open.row.affected}), but no fixed version is named.`;
  }
  if (fixed.length === 0) return 'It is older than the versions listed, and old releases often go untested.';

  const doubts = fixed.map((span) => doubtAboutFix(version, span, standing('below').length === 0));
  if (doubts.includes(null)) return null;
  return doubts[0] ?? null;
}
