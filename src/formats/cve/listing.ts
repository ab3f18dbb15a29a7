import { partition } from 'es-toolkit';
import { isLine } from '../../versions/lines';
import type { Range, Scheme } from '../../versions/schemes/scheme';
import { beforeFixes, isBound, type Claim, type Listing } from '../draft/claims';
import type { Fields } from '../draft/json';
import { shortList } from '../draft/text';
import type { Say } from '../draft/types';
import { claimsOf } from './claims';
import { describe, entriesOf, isOfCommits, lacksStart, statusOf, type Entry } from './entry';

export interface ItemListing extends Listing {
  /** The record's words for what could not be read. */
  unread: string[];
  /** Older versions that may be affected too, although a range starts after them. */
  doubts: Range[];
}

const isFixOnly = ({ status, end, version }: Entry): boolean =>
  status === 'unaffected' &&
  !end &&
  /^v?\d[^<>=*,]*$/i.test(version) &&
  !/\.x|\b(?:and|or|to)\b/i.test(version);

/** Whether an entry is "before X" with no start. Several of them are one for each release line. */
const isBeforeFix = (entry: Entry): boolean =>
  entry.status === 'affected' &&
  entry.changes.length === 0 &&
  (entry.end
    ? lacksStart(entry) && !entry.includesEnd
    : /^(?:<(?!=)|before|prior to) ?v?\d[^<>,]*$/i.test(entry.version));

/** Why older versions may be affected too, though an affected range starts after them. */
function doubtAboutStart({ status, version, end }: Entry, scheme: Scheme): string | null {
  if (status !== 'affected' || end === '' || end.endsWith('*')) return null;
  if (version === end) return 'A range holds one version, which often stands for "up to" it.';
  return scheme.name === 'vendor' && /\+\w/.test(version)
    ? 'A range starts at a "+" build, which is often the fix itself.'
    : null;
}

/** Where an affected range stops short, or an unaffected one starts. */
function fixIn({ range: { lower, upper }, status }: Claim): string[] {
  const bound =
    status === 'affected'
      ? upper?.inclusive === false && upper
      : status === 'unaffected' && lower?.inclusive && lower;
  return bound && !bound.isImplied && !isLine(bound.version) ? [bound.version] : [];
}

/** "Before 12.7" and "before 13.6" are two lines, so 12.7 is a fix and is not inside the second range. */
function oneForEachLine(ends: string[], scheme: Scheme, say: Say): Claim[] {
  if (ends.length > 1)
    say(
      'Several ranges have no start, so each was taken for a release line. Add where each begins.',
      'answer',
    );
  return beforeFixes(ends, scheme).map((range) => ({ range, status: 'affected' }));
}

/** The items of a record's `affected` that are about one product on one platform. Commits are passed over. */
export function listingsOf(
  items: Fields[],
  condition: string | null,
  scheme: Scheme,
  say: Say,
): ItemListing[] {
  const read = items.map((item) => ({
    given: statusOf(item.defaultStatus),
    entries: entriesOf(item)
      .filter((entry) => !isOfCommits(entry))
      .map((entry) => ({ entry, claims: claimsOf(entry, scheme) })),
  }));
  const all = read.flatMap(({ entries }) => entries);
  const fixesOf = (entries: typeof all): string[] =>
    entries.flatMap(({ claims }) => (Array.isArray(claims) ? claims.flatMap(fixIn) : []));
  const lineEnds = fixesOf(all.filter(({ entry }) => isBeforeFix(entry)));
  const unsureEnds = all.flatMap(({ entry, claims }) =>
    Array.isArray(claims) && doubtAboutStart(entry, scheme) ? entry.end : [],
  );

  return read.map(({ given, entries }) => {
    const own = entries.map(({ entry }) => entry);
    const fixes = [
      ...fixesOf(entries),
      ...own.flatMap(({ changes, backports = [] }) => [
        ...backports,
        ...changes.flatMap(({ at, status }) => (status === 'unaffected' ? at : [])),
      ]),
    ].filter((fix) => isBound(fix, scheme) && !isLine(fix));
    const listing: ItemListing = {
      claims: [],
      otherwise: given === 'unknown' ? 'silent' : given,
      fixes,
      condition,
      unread: [],
      doubts: [],
    };
    for (const { entry, claims } of entries) {
      if (!Array.isArray(claims)) {
        // Affected by default, and unaffected in "2024 September Update": we cannot order that, so other versions become unknown.
        const isUnaffected = entry.status === 'unaffected' && entry.changes.length === 0;
        say(
          isUnaffected ? `Called unaffected, but not readable as versions: ${describe(entry)}.` : claims.why,
          'answer',
        );
        if (!isUnaffected) listing.unread.push(describe(entry));
        if (!isUnaffected || given === 'affected') listing.otherwise = 'silent';
        continue;
      }
      if (entry.isGuessed) {
        say('The record bends the format, so its ranges are read as they were most likely meant.', 'answer');
        listing.otherwise = 'silent';
      }
      const doubt = doubtAboutStart(entry, scheme);
      if (doubt) {
        say(
          `${doubt} Older versions get "Cannot tell". Rewrite these rows from the vendor’s advisory.`,
          'answer',
        );
        listing.doubts = beforeFixes(unsureEnds, scheme);
      }
      const isLineOfSeveral = isBeforeFix(entry) && claims.flatMap(fixIn).length > 0;
      listing.claims.push(...(isLineOfSeveral ? oneForEachLine(lineEnds, scheme, say) : claims));
    }
    if (own.some(isBeforeFix)) listing.fixes.push(...lineEnds);

    // In ">= 8.5.0: affected" and ">= 8.5.4: unaffected" each holds until the next, so the latest goes first.
    if (own.every(({ end }) => !end)) {
      const [open, closed] = partition(listing.claims, ({ range }) => !!range.lower && !range.upper);
      const start = ({ range }: Claim): string => range.lower?.version ?? '';
      listing.claims = [...closed, ...open.sort((a, b) => scheme.compare(start(b), start(a)) ?? 0)];
    }
    if (given === 'affected' && fixes.length > 0 && own.every(isFixOnly)) {
      say(
        'The record is affected by default, and lists only unaffected versions. Each was taken for the fix of its line.',
        'answer',
      );
      listing.claims.push(
        ...beforeFixes(fixes, scheme).map((range): Claim => ({ range, status: 'affected' })),
      );
      listing.otherwise = 'silent';
    } else if (
      listing.otherwise === 'affected' &&
      own.length > 0 &&
      own.every(({ status }) => status === 'affected')
    ) {
      say(
        `The record calls every unlisted version affected too, which is often a slip. It lists only: ${shortList(own.map(describe), 12, '; ')}.`,
        'answer',
      );
    }
    return listing;
  });
}
