import { objectsOf, type Fields } from '../draft/json';
import { after, before, cutsOf, lineApartFrom, rangeBetween, type Cut, type Order } from '../draft/order';
import type { Claim, Listing } from '../draft/stretches';
import { shortList, unique } from '../draft/text';
import type { Say } from '../draft/types';
import { claimsOf } from './claims';
import { describe, entryOf, isOfCommits, lacksStart, statusOf, type Entry } from './entry';

export function entriesOf({ versions }: Fields): Entry[] {
  return unique(objectsOf(versions).map(entryOf));
}

/** Why older versions may be affected too, though an affected range starts after them. */
function doubtAboutStart({ status, version, end }: Entry, order: Order): string | null {
  if (status !== 'affected' || end === '') return null;
  if (version === end && !end.endsWith('*'))
    return 'A range holds one version, which often stands for "up to" it.';
  return !order.scheme && /\+\w/.test(version)
    ? 'A range starts at a "+" build, which is often the fix itself.'
    : null;
}

/** "Before 12.7" and "before 13.6", neither with a sure start, are two release lines. This is where the later begins. */
function startOfLine(entry: Entry, siblings: Entry[], order: Order): Cut | undefined {
  const hasNoSureStart = (each: Entry): boolean =>
    (each.status === 'affected' && lacksStart(each)) || doubtAboutStart(each, order) !== null;
  if (!hasNoSureStart(entry)) return undefined;
  const compare = (a: Entry, b: Entry): number => order.compare(before(a.end), before(b.end)) ?? 0;
  const older = siblings.filter((each) => hasNoSureStart(each) && compare(each, entry) < 0);
  const nearest = older.sort(compare).at(-1);
  const line = nearest && lineApartFrom(nearest.end, entry.end);
  return line ? after(line) : undefined;
}

/** In a list of ">= 8.5.0: affected" and ">= 8.5.4: unaffected", each holds until the next, so the latest goes first. */
function latestFirst(claims: Claim[], order: Order): Claim[] {
  const start = ({ range }: Claim): Cut => cutsOf(range).start ?? before('0');
  return claims.toSorted((a, b) => order.compare(start(b), start(a)) ?? 0);
}

/** One item of a record's `affected`, and the words of it that cannot be read. Commits are passed over. */
export function listingOf(
  item: Fields,
  siblings: Entry[],
  order: Order,
  say: Say,
): Listing & { unread: string[] } {
  const given = statusOf(item.defaultStatus);
  let otherwise: Listing['otherwise'] = given === 'unknown' ? 'silent' : given;
  const claims: Claim[] = [];
  const openEnded: Claim[] = [];
  const doubts: Claim[] = [];
  const unread: string[] = [];
  const entries = entriesOf(item).filter((each) => !isOfCommits(each));
  for (const entry of entries) {
    const read = claimsOf(entry, order);
    if (!Array.isArray(read)) {
      // A clearance that cannot be read hides no affected version, so it only casts doubt on an accusing default.
      const isClearance = entry.status === 'unaffected' && entry.changes.length === 0;
      say(isClearance ? `Called unaffected, but not readable as versions: ${describe(entry)}.` : read.why);
      if (!isClearance) unread.push(describe(entry));
      if (!isClearance || otherwise === 'affected') otherwise = 'silent';
      continue;
    }
    if (entry.isGuessed) {
      say(`The record bends the format, and was taken to mean "${describe(entry)}".`);
      otherwise = 'silent';
    }
    const [start, doubt] = [startOfLine(entry, siblings, order), doubtAboutStart(entry, order)];
    if (doubt) {
      say(`${doubt} Older versions are left open. Rewrite these rows from the vendor’s advisory.`);
      if (given === 'unaffected')
        doubts.push({ range: rangeBetween(start, before(entry.version)), status: 'unknown' });
    } else if (start && read[0]) {
      say('Several ranges have no start, so each was taken for a release line. Add where each begins.');
      read[0].range = rangeBetween(start, cutsOf(read[0].range).end);
      // By the record's letter these versions are affected, so the older line's end is not called safe.
      doubts.push({ range: rangeBetween(undefined, start), status: 'unknown' });
    }
    for (const claim of read)
      (!entry.end && claim.range.lower && !claim.range.upper ? openEnded : claims).push(claim);
  }
  if (
    otherwise === 'affected' &&
    entries.length > 0 &&
    entries.every(({ status }) => status === 'affected')
  ) {
    const listed = shortList(entries.map(describe), 12, '; ');
    say(
      `The record calls every unlisted version affected too, which is often a slip. It lists only: ${listed}.`,
    );
  }
  return {
    claims: [...claims, ...latestFirst(openEnded, order), ...doubts],
    otherwise,
    endsAtFixes: given === 'unaffected',
    unread,
  };
}
