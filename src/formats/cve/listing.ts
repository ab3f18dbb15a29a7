import { partition } from 'es-toolkit';
import { inShort } from '../../text/in-short';
import { numbersOf } from '../../versions/lines';
import type { Range, Scheme } from '../../versions/schemes/scheme';
import { affected, beforeFixes, type Claim, type Listing } from '../draft/claims';
import type { Fields } from '../draft/json';
import type { Say } from '../draft/types';
import { claimsOf } from './claims';
import { describe, entriesOf, isOfCommits, statusOf, type Entry } from './entry';
import { fixesOf, isBeforeFix, isLoneFix } from './fixes';

export interface ItemListing extends Listing {
  /** The record's words for what could not be read. */
  unread: string[];
  /** Older versions that may be affected too, although a range starts after them. */
  doubts: Range[];
}

interface ReadEntry extends Entry {
  claims: Claim[];
  fixes: string[];
  /** Why it could not be read. */
  why?: string;
}

const NOTES = {
  guessed: 'The record bends the format, so its ranges are read as they were most likely meant.',
  lines: 'Several ranges have no start, so each was taken for a release line. Add where each begins.',
  loneFixes: 'The record lists only unaffected versions. Each was taken for the fix of its line.',
  unsureStart: 'A range holds one version or starts at a "+" build, so older versions get "Cannot tell".',
  allAffected: 'The record calls every unlisted version affected too, which is often a slip. It lists only',
};

/** "From 2.4 through 2.4" often stands for "up to 2.4", and "from 2.4+security-01" often starts at the fix itself. */
function hasUnsureStart({ status, version, end, why }: ReadEntry, scheme: Scheme): boolean {
  if (status !== 'affected' || why || end === '' || end.endsWith('*')) return false;
  return version === end || (scheme.name === 'vendor' && /\+\w/.test(version));
}

/** In ">= 8.5.0: affected" and ">= 8.5.4: unaffected" each holds until the next, so the latest must decide first. */
function latestFirst(claims: Claim[], scheme: Scheme): Claim[] {
  const [open, closed] = partition(claims, ({ range }) => !!range.lower && !range.upper);
  const start = ({ range }: Claim): string => range.lower?.version ?? '';
  return [...closed, ...open.sort((a, b) => scheme.compare(start(b), start(a)) ?? 0)];
}

/** Beside "6.2.0 before 6.2.9200.25073", the entry "6.2.0 before 1.001" gives the number of an update and is no range. */
function isUpdateNumber({ version, end, why }: ReadEntry, entries: ReadEntry[]): boolean {
  const [start = 0, last = start] = [version, end].map((each) => numbersOf(each)[0]);
  return (
    !!why &&
    last < start &&
    /^[\d.]+$/.test(end) &&
    entries.some((other) => other.version === version && other.fixes.length > 0)
  );
}

function readEntries(item: Fields, scheme: Scheme, warn: (text: string) => void): ReadEntry[] {
  const entries = entriesOf(item).filter((entry) => !isOfCommits(entry));
  const read = entries.map((entry): ReadEntry => {
    const claims = claimsOf(entry, scheme);
    if (!Array.isArray(claims)) return { ...entry, ...claims, claims: [], fixes: [] };
    return { ...entry, claims, fixes: fixesOf(entry, claims, scheme) };
  });
  const [updates, rest] = partition(read, (entry) => isUpdateNumber(entry, read));
  for (const { end } of updates)
    warn(`A second range ends at "${end}", which may be an update that is needed too.`);
  return rest;
}

/** The items of a record's `affected` that are about one product on one platform. Commits are passed over. */
export function listingsOf(
  items: Fields[],
  condition: string | null,
  scheme: Scheme,
  say: Say,
): ItemListing[] {
  const warn = (text: string): void => say(text, 'answer');
  const read = items.map((item) => ({
    given: statusOf(item.defaultStatus),
    entries: readEntries(item, scheme, warn),
  }));
  const all = read.flatMap(({ entries }) => entries);
  // "Before 12.7" and "before 13.6" are two lines, so 12.7 is a fix and is not inside the second range.
  const isOfLine = (entry: ReadEntry): boolean => isBeforeFix(entry) && entry.fixes.length > 0;
  const lineEnds = all.filter(isOfLine).flatMap(({ fixes }) => fixes);
  const lines = beforeFixes(lineEnds, scheme).map(affected);
  const unsureEnds = all.filter((entry) => hasUnsureStart(entry, scheme)).map(({ end }) => end);
  const doubts = beforeFixes(unsureEnds, scheme);
  if (lines.length > 1) warn(NOTES.lines);
  if (doubts.length > 0) warn(NOTES.unsureStart);

  return read.map(({ given, entries }) => {
    const first = entries.find(isOfLine);
    const stated = entries.flatMap((entry) =>
      entry === first ? lines : isOfLine(entry) ? [] : entry.claims,
    );
    const claims = entries.some(({ end }) => end) ? stated : latestFirst(stated, scheme);
    const fixes = [...entries.flatMap((entry) => entry.fixes), ...(first ? lineEnds : [])];
    const [unreadUnaffected, unread] = partition(
      entries.filter(({ why }) => why),
      ({ status, changes }) => status === 'unaffected' && changes.length === 0,
    );
    const isGuessed = entries.some((entry) => entry.isGuessed && !entry.why);
    const hasOnlyFixes = given === 'affected' && fixes.length > 0 && entries.every(isLoneFix);
    // Affected by default, and unaffected in "2024 September Update": we cannot order that, so other versions become unknown.
    const isDefaultLost =
      isGuessed || hasOnlyFixes || unread.length > 0 || (given === 'affected' && unreadUnaffected.length > 0);
    const otherwise = given === 'unknown' || isDefaultLost ? 'silent' : given;

    for (const { why = '' } of unread) warn(why);
    for (const entry of unreadUnaffected) warn(`This cannot be read as versions: ${describe(entry)}.`);
    if (isGuessed) warn(NOTES.guessed);
    if (hasOnlyFixes) warn(NOTES.loneFixes);
    if (otherwise === 'affected' && entries[0] && entries.every(({ status }) => status === 'affected'))
      warn(`${NOTES.allAffected}: ${inShort(entries.map(describe), 12, '; ')}.`);
    const older = hasOnlyFixes ? beforeFixes(fixes, scheme).map(affected) : [];
    return {
      claims: [...claims, ...older],
      otherwise,
      fixes,
      condition,
      doubts,
      unread: unread.map(describe),
    };
  });
}
