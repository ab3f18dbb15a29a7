import { lineOf } from '../../versions/lines';
import { readingsOf } from '../../versions/readings';
import type { Reading, Scheme } from '../../versions/schemes/scheme';
import { mayBeDecimal } from '../../versions/vendor/compare';
import { releaseOfVersion } from '../ecosystems';
import type { Statement } from '../model';
import { byPackage, isWhollyUnaffected, resolve, segmentsAt, verdictWithoutVersions } from '../resolve';
import { schemeOf } from './load';
import { doubtAboutProduct } from './other-product';
import type { Schemes, Verdict } from './types';
import { agreed, cannotTell, worstOf } from './verdicts';

/** The versions that rows spell out, fixes first. */
function namedIn(rows: Statement[]): string[] {
  const bounds = rows
    .flatMap(({ ranges, unaffectedRanges }) => [...ranges, ...unaffectedRanges])
    .flatMap(({ lower, upper }) =>
      [upper, lower].flatMap((bound) => (bound && !lineOf(bound) ? bound.version : [])),
    );
  return [...rows.flatMap(({ fixes }) => fixes), ...bounds];
}

/** The verdict of the segments where one reading may lie. 1.3.3 may lie on either side of 1.3.3 Build 20251013. */
function lookUp({ version, range }: Reading, rows: Statement[], scheme: Scheme, sample?: string): Verdict {
  const segments = segmentsAt(range ?? version, resolve(rows, scheme), scheme);
  const verdict = agreed(segments.map((each) => each.verdict));
  if (verdict && (segments.length === 1 || verdict.kind === 'affected')) return verdict;
  if (range) return verdict?.kind === 'not-affected' ? verdict : cannotTell('incomplete-version', sample);
  const bound = segments[0]?.range.upper?.version ?? '';
  return cannotTell(mayBeDecimal(version, bound) ? 'maybe-decimal' : 'depends-on-build', bound);
}

/** Every reading of the text is judged, and "not affected" needs all of them to agree, with no doubt about any. */
function judgePackage(
  rows: [Statement, ...Statement[]],
  typed: string,
  scheme: Scheme,
  neighbours: Statement[],
): Verdict {
  const named = namedIn(rows);
  const names = [
    ...new Set(rows.flatMap(({ device, product }) => [device, product.name, ...product.aliases])),
  ];
  const judged = readingsOf(typed, scheme, named, names).map((reading) => {
    const { version, doubt, word, isForeign } = reading;
    const found = lookUp(reading, rows, scheme, named[0]);
    const isOverruled = doubt && (isForeign || found.kind === 'not-affected');
    const own = isOverruled ? cannotTell(doubt, word ?? named[0]) : found;
    const verdict =
      (doubt !== 'distribution-build' && doubtAboutProduct(version, own, rows, neighbours)) || own;
    return { version, doubt, verdict };
  });
  if (judged.length === 0) return cannotTell('not-a-version', named[0]);

  // In "OpenSSH_9.6p1, OpenSSL 3.0.13" the second is likely another product's, and must not blur a warning.
  const likely = judged.filter(({ doubt }) => !doubt);
  const isWarned = likely.length > 0 && likely.every(({ verdict }) => verdict.kind === 'affected');
  const counted = isWarned ? likely : judged;
  const verdicts = counted.map(({ verdict }) => verdict);
  const worst = counted[verdicts.indexOf(worstOf(verdicts))];
  const readAs = `${rows[0].device}, ${[...new Set(counted.map(({ version }) => version))].join(' or ')}`;
  return { ...(agreed(verdicts) ?? cannotTell('several-readings', worst?.version)), readAs };
}

/**
 * The verdict on what a reader typed, from the rows for one flaw in one product. The `neighbours` are the advisory's
 * rows for other products, whose versions a reader may have typed by mistake.
 */
export function judge(
  all: Statement[],
  typed: string,
  schemes: Schemes,
  neighbours: Statement[] = [],
): Verdict {
  const general = verdictWithoutVersions(all);
  if (general) return general;
  const verdictOn = (rows: [Statement, ...Statement[]]): Verdict =>
    verdictWithoutVersions(rows) ?? judgePackage(rows, typed, schemeOf(rows[0], schemes), neighbours);
  const packages = byPackage(all).filter((rows) => rows[0].release || !rows.every(isWhollyUnaffected));
  // A machine runs one release of a distribution. 3.1-2+deb12u1 and 3.1-2.el9 say which, and otherwise all must agree.
  const releases = packages.filter(([{ release }]) => release);
  const marked = releaseOfVersion(typed);
  const own = releases.filter(([{ release }]) => release === marked);
  const ofReleases = (own.length > 0 ? own : releases).map(verdictOn);
  return worstOf([
    ...packages.filter((rows) => !releases.includes(rows)).map(verdictOn),
    ...(ofReleases[0]
      ? [agreed(ofReleases) ?? { ...cannotTell('depends-on-release'), readAs: ofReleases[0].readAs }]
      : []),
  ]);
}
