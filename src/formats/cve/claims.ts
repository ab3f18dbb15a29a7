import { cutAtFixes, isHotfix } from '../../versions/backports';
import { intersect, isEmpty, locate } from '../../versions/intervals';
import { isLine, numbersOf } from '../../versions/lines';
import { SCHEMES } from '../../versions/schemes/all';
import type { Bound, Range, Scheme } from '../../versions/schemes/scheme';
import { below, beforeFixes, isBound, rangesIn, type Claim } from '../draft/claims';
import { isPlaceholder, unique } from '../draft/text';
import { boundsOf, startsAtFirst, type Entry } from './entry';

/** Why an entry is kept as text. */
export interface Unread {
  why: string;
}

const SCHEME_OF_TYPE = new Map<string, Scheme>([
  ['semver', SCHEMES.semver],
  ['maven', SCHEMES.maven],
  ['python', SCHEMES.pep440],
  ['rpm', SCHEMES.rpm],
]);

const NO_VERSION = { why: 'The record has words, model names or a list where one version should be.' };
const NO_ORDER = { why: 'A range is empty, runs backwards or has versions that cannot be put in order.' };

/** Semver puts 2.0.0-p1 before 2.0.0, and the vendor scheme puts it after, so the range would lose versions. */
function startsEarlier({ type, version }: Entry): boolean {
  const release = numbersOf(version).join('.');
  const theirs =
    isLine(version) || isHotfix(version) ? null : SCHEME_OF_TYPE.get(type)?.compare(version, release);
  return (theirs ?? 0) < 0 && (SCHEMES.vendor.compare(version, release) ?? 0) > 0;
}

function startOf(entry: Entry, scheme: Scheme): Bound | undefined {
  if (startsAtFirst(entry)) return undefined;
  // Semver ignores what follows a "+", so a range from 1.4.2+security-01 holds 1.4.2.
  const isWidened = entry.type === 'semver' && entry.status === 'affected';
  const version = isWidened ? entry.version.replace(/\+.*/, '') : entry.version;
  // In "14.1 before 14.1-43.56" the start names a release line.
  const namesLine = version === numbersOf(entry.end).join('.') && scheme.compare(version, entry.end) === null;
  return { version: namesLine ? `${version}.*` : version, inclusive: true };
}

/** A range, cut at each change of status. The latest change comes first, since the first claim decides. */
function claimsOfRange(entry: Entry, scheme: Scheme): Claim[] | Unread {
  const changes = entry.changes.toSorted((a, b) => scheme.compare(a.at, b.at) ?? 0);
  const last = changes.at(-1);
  const lower = startOf(entry, scheme);
  // A star is infinity, so even "less than 2.*" takes in all of 2.x.
  let upper =
    entry.end === '*' ? undefined : { version: entry.end, inclusive: entry.includesEnd || isLine(entry.end) };
  if (
    isEmpty({ lower, upper }, scheme) ||
    changes.some(({ at }) => locate(at, { lower, upper }, scheme) === 'unsure')
  )
    return NO_ORDER;

  // A hotfix mends only its own release, so the range runs on past it, and as far as the last of them.
  const isOpen = !upper || isLine(upper.version);
  const hotfixes = changes.filter(
    (change) => change.status === 'unaffected' && isHotfix(change.at) && !(isOpen && change === last),
  );
  if (last && hotfixes.includes(last) && locate(last.at, { upper }, scheme) === 'above')
    upper = below(last.at).upper;
  const whole = { lower, upper };
  const backports = [...hotfixes.map(({ at }) => at), ...(entry.backports ?? [])];
  const within = (range: Range, status: Claim['status']): Claim[] =>
    intersect([[whole], [range]], scheme).map((each) => ({ range: each, status }));

  const claims: Claim[] = [{ range: whole, status: entry.status }];
  if (entry.status === 'affected' && backports.length > 0) {
    const unfixed = cutAtFixes(
      whole,
      unique([...backports, ...(upper?.inclusive === false ? [upper.version] : [])]),
      '',
      scheme,
    );
    claims.splice(0, 1, ...unfixed.map((range) => ({ range, status: entry.status })), {
      range: whole,
      status: 'unaffected',
    });
  }
  const cuts = changes.filter((change) => !hotfixes.includes(change));
  for (const [index, { at, status }] of cuts.entries()) {
    const previous = cuts[index - 1];
    // Fixes at 1.9 and then at 2.4 are for two lines, and the record does not say where in 2.x the flaw starts.
    if (entry.status === 'affected' && status === 'unaffected' && previous?.status === status)
      claims.unshift(
        ...beforeFixes([previous.at, at], scheme)
          .slice(1)
          .flatMap((range) => within(range, 'unknown')),
      );
    claims.unshift(...within({ lower: { version: at, inclusive: true } }, status));
  }
  return claims;
}

/** What an entry claims, by the CVE schema's algorithm, or why that cannot be told. */
export function claimsOf(entry: Entry, scheme: Scheme): Claim[] | Unread {
  const { version, end, status } = entry;
  if (!end) {
    const ranges = version === '0' || isPlaceholder(version) ? [] : rangesIn(version, scheme);
    return ranges.length > 0 ? ranges.map((range) => ({ range, status })) : NO_VERSION;
  }
  const bounds = boundsOf({ ...entry, version: startsAtFirst(entry) ? '' : version });
  if (!bounds.every((bound) => (bound === '*' ? bound === end : isBound(bound, scheme)))) return NO_VERSION;
  if (status !== 'unaffected' && scheme.name === 'vendor' && startsEarlier(entry))
    return { why: 'The record’s "versionType" orders a version differently. A "purl" would settle it.' };
  return claimsOfRange(entry, scheme);
}
