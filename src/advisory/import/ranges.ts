import { rowProblems } from '../row-problems';
import { toStatement } from '../statement';
import { compareVersions } from '../versions/compare';
import { parseRanges } from '../versions/range';
import { parseVersion, type Version } from '../versions/version';
import { spell, startsAtFirst, type VersionEntry } from './entry';

/** An affected range that the checker reads as the record means it. */
export interface Mapped {
  affected: string;
  fixed: string;
}

/** Why an entry is kept as text. */
export interface Unmapped {
  why: string;
}

/** GitHub's CNA puts a whole range, such as `>= 1.0, < 1.4`, in `version`. */
const SIGNED = /^(?:= ?([^\s,]+)|>= ?([^\s,]+)|(?:>= ?([^\s,]+), ?)?<(=?) ?([^\s,]+))$/;

/** A commit that starts with a digit would pass for a version with a suffix. */
function versionOf(text: string): Version | null {
  return /^[\da-f]{7,}$/i.test(text) ? null : parseVersion(text);
}

function isBound(text: string): boolean {
  return text === '*' || versionOf(text.replace(/(?:\.[x*])+$/i, '')) !== null;
}

function withoutSigns(entry: VersionEntry): VersionEntry {
  if (entry.end) return entry;
  if (/^(?:\*|all(?: versions)?)$/i.test(entry.version)) return { ...entry, version: '0', end: '*' };
  const [, exact, open, from = '0', orEqual, end] = SIGNED.exec(entry.version) ?? [];
  if (end) return { ...entry, version: from, end, includesEnd: orEqual === '=' };
  return open ? { ...entry, version: open, end: '*' } : { ...entry, version: exact ?? entry.version };
}

function order(a: string, b: string): number {
  const [left, right] = [a, b].map(versionOf);
  return (left && right ? compareVersions(left, right) : null) ?? NaN;
}

function toMapped(entry: VersionEntry): Mapped {
  const endsAtFix = !entry.includesEnd && versionOf(entry.end) !== null;
  return { affected: spell(entry), fixed: endsAtFix ? entry.end : '' };
}

/** The affected stretches of a range, cut where its status changes. Null unless every cut has a sure place. */
function cutAtChanges(entry: VersionEntry): Mapped[] | null {
  const changes = entry.changes.toSorted((a, b) => order(a.at, b.at));
  const last = changes.at(-1);
  // A last change to "unaffected" at or past the end only names the fix.
  const fix =
    last?.status === 'unaffected' && order(last.at, entry.end) >= Number(entry.includesEnd) ? last.at : '';
  const points = [{ at: entry.version, status: entry.status }, ...(fix ? changes.slice(0, -1) : changes)];
  const isSound = points.slice(1).every(({ at, status }, index) => {
    const before = points[index];
    const rises = index === 0 && startsAtFirst(entry) ? versionOf(at) : order(before?.at ?? '', at) < 0;
    const isInside = entry.end === '*' || order(at, entry.end) < 0;
    // Two fixes in a row are backports to lines that the record does not spell out.
    return rises && isInside && status !== 'unknown' && status !== before?.status;
  });
  if (!isSound) return null;
  return points.flatMap(({ at, status }, index) => {
    if (status !== 'affected') return [];
    const next = points[index + 1];
    const mapped = toMapped({ ...entry, version: at, ...(next && { end: next.at, includesEnd: false }) });
    return [fix && !next ? { ...mapped, fixed: fix } : mapped];
  });
}

/** The affected ranges of one entry, or why they cannot be told with certainty. */
export function mapEntry(given: VersionEntry): Mapped[] | Unmapped {
  const entry = withoutSigns(given);
  const { version, end, status } = entry;
  if (entry.isGit) return { why: 'The record gives git commits, not releases.' };
  if (status === 'unknown') return { why: 'The record says that the status of some versions is unknown.' };
  const isRead = end
    ? (startsAtFirst(entry) || isBound(version)) && isBound(end)
    : isBound(version) && version !== '0';
  if (!isRead) return { why: 'The record has words, model names or a list where one version should be.' };
  if (end && version.includes('+')) {
    return {
      why: 'A range starts at a "+" build. That is often the fix itself, with older versions left out.',
    };
  }
  const ranges = cutAtChanges(entry);
  if (!ranges) return { why: 'The status changes in a range cannot be put in a sure order.' };
  const isSound = ranges.every(
    (range) =>
      parseRanges(range.affected) &&
      !rowProblems(toStatement({ device: '', ...range })).some(({ isCertain }) => isCertain),
  );
  return isSound ? ranges : { why: 'A range is empty or runs backwards.' };
}
