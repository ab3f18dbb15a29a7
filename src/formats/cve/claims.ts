import { isHotfix } from '../../versions/backports';
import { numbersOf } from '../../versions/lines';
import { readVersions } from '../../versions/read';
import { SCHEMES } from '../../versions/schemes/all';
import type { Scheme } from '../../versions/schemes/scheme';
import { after, before, isLine, lineApartFrom, rangeBetween } from '../draft/order';
import type { Cut, Order } from '../draft/order';
import type { Claim } from '../draft/stretches';
import { isPlaceholder } from '../draft/text';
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

/** Some write a whole range where one version should be, as in `>= 1.0, < 1.4`. */
function claimsInWords({ version, status }: Entry, order: Order): Claim[] | Unread {
  if (/^(?:\*|all(?: versions)?)$/i.test(version)) return [{ range: {}, status }];
  if (version === '0' || isPlaceholder(version)) return NO_VERSION;
  const read = readVersions({ affected: version, fixed: '', unaffected: '' }, order.scheme ?? SCHEMES.vendor);
  return read.status === 'affected' && read.ranges.length > 0
    ? read.ranges.map((range) => ({ range, status }))
    : NO_VERSION;
}

/** Whether the record's `versionType` puts a start such as 2.0.0-p1 before its release, where the site puts it after. */
function startsEarlier({ type, version }: Entry, order: Order): boolean {
  const release = numbersOf(version).join('.');
  const theirs =
    isLine(version) || isHotfix(version) ? null : SCHEME_OF_TYPE.get(type)?.compare(version, release);
  return (theirs ?? 0) < 0 && (order.compare(before(version), before(release)) ?? 0) > 0;
}

/** In "14.1 before 14.1-43.56" the start names a release line, and cannot be compared with its builds. */
function startOf(entry: Entry, order: Order): Cut | undefined {
  if (startsAtFirst(entry)) return undefined;
  const { end, type } = entry;
  // Semver ignores what follows a "+", so a range from 1.4.2+security-01 holds 1.4.2.
  const isWidened = type === 'semver' && entry.status === 'affected';
  const version = isWidened ? entry.version.replace(/\+.*/, '') : entry.version;
  const namesLine =
    version === numbersOf(end).join('.') && order.compare(before(version), before(end)) === null;
  return before(namesLine ? `${version}.*` : version);
}

/** A range, cut at each change of status. */
function claimsOfRange(entry: Entry, order: Order): Claim[] | Unread {
  const isBelow = (a?: Cut, b?: Cut): boolean => !a || !b || (order.compare(a, b) ?? 0) < 0;
  const changes = entry.changes.toSorted((a, b) => order.compare(before(a.at), before(b.at)) ?? 0);
  const last = changes.at(-1);
  const start = startOf(entry, order);
  // A star is infinity, so even "less than 2.*" takes in all of 2.x.
  let end =
    entry.end === '*' ? undefined : { version: entry.end, isAfter: entry.includesEnd || isLine(entry.end) };
  const isOpen = !end || isLine(end.version);
  const cuts = changes.map(({ at }) => before(at));
  const isUnordered = [...cuts, end].some(
    (cut, index) => cut && order.compare(cuts[index - 1] ?? start ?? cut, cut) === null,
  );
  if (!isBelow(start, end) || (isUnordered && changes.length > 0)) return NO_ORDER;

  // A hotfix mends only its own release, so the range runs on past it, and as far as the last of them.
  const hotfixes = changes.filter(
    (change) => change.status === 'unaffected' && isHotfix(change.at) && !(isOpen && change === last),
  );
  if (last && hotfixes.includes(last) && isBelow(end, before(last.at))) end = before(last.at);
  const beyond = changes.filter(({ at }) => !isBelow(before(at), end));
  const fixes = changes.filter((change) => hotfixes.includes(change) || change === beyond[0]);
  const named = fixes
    .filter(({ status }) => status === 'unaffected')
    .map(({ at }) => at)
    .concat(entry.backports ?? []);

  const claims: Claim[] = [];
  let [from, status] = [start, entry.status];
  const claimUpTo = (to?: Cut): void => {
    if (isBelow(from, to))
      claims.push({ range: rangeBetween(from, to), status, fixes: status === 'affected' ? named : [] });
  };
  for (const change of changes.filter((each) => !hotfixes.includes(each) && !beyond.includes(each))) {
    const cut = before(change.at);
    // Two fixes in a row are for two release lines, and the record does not say where the second one's flaw starts.
    const isSecondFix = entry.status === 'affected' && status === 'unaffected' && change.status === status;
    const line = isSecondFix && from && lineApartFrom(from.version, change.at);
    if (line) claims.push({ range: rangeBetween(after(line), cut), status: 'unknown' });
    claimUpTo(cut);
    [from, status] = [isBelow(from, cut) ? cut : from, change.status];
  }
  claimUpTo(end);
  return claims;
}

/** What an entry claims, by the CVE schema's algorithm, or why that cannot be told. */
export function claimsOf(entry: Entry, order: Order): Claim[] | Unread {
  if (!entry.end) return claimsInWords(entry, order);
  const bounds = boundsOf({ ...entry, version: startsAtFirst(entry) ? '' : entry.version });
  if (!bounds.every((bound) => (bound === '*' ? bound === entry.end : order.isBound(bound))))
    return NO_VERSION;
  if (entry.status !== 'unaffected' && !order.scheme && startsEarlier(entry, order))
    return { why: 'The record’s "versionType" orders a version differently. A "purl" would settle it.' };
  return claimsOfRange(entry, order);
}
