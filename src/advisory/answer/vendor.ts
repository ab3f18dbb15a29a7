import type { Statement } from '../model';
import { isOnLine, orderingOf } from '../../versions/ordering';
import { readingsDisagree } from '../../versions/vendor/compare';
import {
  doubtAboutEnding,
  hasBuildLine,
  isDistributionBuild,
  isNumberedOtherwise,
  onlyLineOf,
  respell,
} from '../../versions/vendor/doubts';
import { readPasted } from '../../versions/vendor/pasted';
import { parseVersion, type Version } from '../../versions/vendor/version';
import { verdictByPlace } from './place';
import { namedIn } from './spans';
import type { Verdict } from './types';
import { cannotTell } from './verdicts';

const VENDOR = orderingOf();
/** Higher than any real part of a version. */
const END_OF_LINE = '999999999';

const versionsIn = (statements: Statement[]): Version[] =>
  namedIn(statements).flatMap((text) => parseVersion(text) ?? []);

/** The line that each range is tied to, by its wildcard or by its end's numbering. */
function linesOf(statement: Statement): (number[] | null)[] {
  return statement.ranges.map(({ lower, upper }) => {
    if (lower?.version.endsWith('.*')) return lower.version.slice(0, -2).split('.').map(Number);
    const end = upper && parseVersion(upper.version);
    return end && hasBuildLine(end) ? onlyLineOf(end) : null;
  });
}

/** A version off every line that the product's rows are tied to is likely another product's. */
function doubtAboutProduct(
  version: Version,
  statements: Statement[],
  neighbours: Statement[],
): Verdict | null {
  const isOn = (line: number[] | null): boolean => !!line && isOnLine(version.text, line);
  const lines = statements.flatMap(linesOf);
  if (lines.length === 0 || lines.some((line) => !line || isOn(line))) return null;
  const owner = neighbours.find(
    (row) => row.product.name !== statements[0]?.product.name && linesOf(row).some(isOn),
  );
  return owner ? cannotTell('other-product', owner.device) : null;
}

/** "Before 10.0.26100.6899" says nothing of 10.0.22631, which is numbered apart. */
function isOnlyNominallyInside(version: Version, statements: Statement[]): boolean {
  return statements.every(
    (statement) =>
      statement.otherVersions !== 'affected' &&
      linesOf(statement).every(
        (line, index) => line && !statement.ranges[index]?.lower && !isOnLine(version.text, line),
      ),
  );
}

/** `12` could be any 12.x.y, so it has an answer only when its whole line has the same one. */
function verdictOnLine(version: Version, statements: Statement[], named: Version[]): Verdict {
  const verdict = verdictByPlace(version.text, statements, VENDOR);
  const size = version.release.length;
  if (
    named.length === 0 ||
    version.kind === 'prerelease' ||
    named.some(({ release }) => release.length <= size)
  )
    return verdict;
  const isAsAtEnd = (): boolean =>
    verdictByPlace(`${version.release.join('.')}.${END_OF_LINE}`, statements, VENDOR).kind === verdict.kind;
  const holdsBound = named.some(({ text }) => isOnLine(text, version.release));
  const isSettled = verdict.kind === 'not-affected' ? size > 1 && !holdsBound : isAsAtEnd();
  return isSettled && (verdict.kind !== 'unknown' || !holdsBound)
    ? verdict
    : cannotTell('incomplete-version', named[0]?.text);
}

/** The verdict in the vendor scheme, which doubts whatever it has not understood. */
export function vendorVerdict(
  statements: Statement[],
  typed: string,
  names: string[],
  neighbours: Statement[],
): Verdict {
  const named = versionsIn(statements);
  const sample = named[0]?.text;
  const pasted = readPasted(typed, names);
  const given = pasted && parseVersion(pasted.version);
  const version = given && respell(given, named);
  if (named.length > 0 && isDistributionBuild(typed, version, named)) return cannotTell('distribution-build');
  if (!pasted || !version) return cannotTell('not-a-version', sample);

  const ofAnother = doubtAboutProduct(
    respell(version, versionsIn(neighbours).filter(hasBuildLine)),
    statements,
    neighbours,
  );
  if (ofAnother) return ofAnother;
  if (isNumberedOtherwise(version, named)) return cannotTell('other-numbering', sample);

  const verdict = verdictOnLine(version, statements, named);
  if (verdict.reason === 'depends-on-build') {
    const decimal = named.find((other) => readingsDisagree(version, other));
    return decimal ? cannotTell('maybe-decimal', decimal.text) : verdict;
  }
  if (verdict.kind === 'affected' && isOnlyNominallyInside(version, statements))
    return cannotTell('other-line', statements.flatMap(linesOf)[0]?.join('.'));
  if (verdict.kind !== 'not-affected') return verdict;

  if (pasted.strangeWords) return cannotTell('strange-words', pasted.strangeWords);
  const ending = doubtAboutEnding(version, named);
  if (ending) return cannotTell(ending, sample);
  const isLonger =
    named.length > 0 &&
    named.every(
      (other) =>
        version.release.length > Math.max(3, other.release.length) && other.release[0] !== version.release[0],
    );
  return isLonger ? cannotTell('other-numbering', sample) : verdict;
}
