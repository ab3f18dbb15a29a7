import { chunk, partition } from 'es-toolkit';
import { groupsOf } from '../../text/groups-of';
import { isEmpty, locate, sorted } from '../../versions/intervals';
import { isOnLine, numbersOf } from '../../versions/lines';
import type { Range, Scheme } from '../../versions/schemes/scheme';
import { settle, type Claim, type Listing, type Status } from './claims';
import { sayContradictions, type Doubt } from './contradictions';
import { unique } from './text';
import type { Row, Say } from './types';

/** All that a record says of one product's versions. */
export interface Account {
  device: string;
  purl: string | null;
  scheme: Scheme;
  listings: Listing[];
  doubts: Doubt[];
  /** The record's words for what could not be read. */
  unread: string[];
}

/** Some affected versions, and the nearest fix after them. */
interface Span {
  range: Range;
  fix?: string;
}

/** Past this many, a product's ranges share rows. */
const MAX_OWN_ROWS = 16;
const PER_SHARED_ROW = 12;
/** Settling takes time by the square of this. */
const MAX_CLAIMS = 4000;

const NOTES = {
  unread:
    'No version is called safe while a row is marked "(unconfirmed)". Rewrite it from the vendor’s advisory.',
  noFix: 'The record gives no fix for some versions. If the vendor does, add it as "fixed".',
  open: 'The record leaves some versions open. If the vendor calls them unaffected, write "unaffected: all other versions".',
};

const hasUnknown = ({ claims }: Listing): boolean => claims.some(({ status }) => status === 'unknown');

const rangesWith = (status: Status, stretches: Claim[]): Range[] =>
  stretches.flatMap((stretch) => (stretch.status === status ? stretch.range : []));

function spansOf(listings: Listing[], doubts: Range[], scheme: Scheme): Span[] {
  const { stretches, apart } = settle(listings, doubts, scheme);
  const unaffected = rangesWith('unaffected', stretches);
  const given = sorted(unique(listings.flatMap(({ fixes }) => fixes)), scheme);
  const fixes = given.filter((fix) => unaffected.some((range) => locate(fix, range, scheme) === 'inside'));
  return [
    ...rangesWith('affected', stretches).map((range) => ({
      range,
      fix: fixes.find((fix) => locate(fix, range, scheme) === 'above'),
    })),
    ...apart.map((range) => ({ range })),
  ];
}

/** A range gets a row of its own, beside its fix. Lists of single versions, and very many ranges, share rows. */
function inRows(spans: Span[]): Span[][] {
  const [singles, ranges] = partition(
    spans,
    ({ range }) => !!range.lower && range.lower.version === range.upper?.version,
  );
  return [
    ...chunk(ranges, ranges.length > MAX_OWN_ROWS ? PER_SHARED_ROW : 1),
    ...groupsOf(singles, ({ fix }) => fix).flatMap((same) => chunk(same, 2 * PER_SHARED_ROW)),
  ];
}

/** "Through 12.1.2" may hold 12.1.2.172, so what is unaffected starts at the fix 12.1.3, or else after `12.1.2.*`. */
function withSureStart(range: Range, fixes: string[], scheme: Scheme): Range[] {
  const { lower } = range;
  const vague =
    lower && !lower.inclusive && scheme.mayAlsoMean?.({ upper: { ...lower, inclusive: true } })?.upper;
  if (!vague) return [range];
  const line = numbersOf(lower.version).slice(0, -1);
  const fix = fixes.find((each) => isOnLine(each, line) && locate(each, range, scheme) === 'inside');
  const sure = { ...range, lower: fix ? { version: fix, inclusive: true } : { ...vague, inclusive: false } };
  return isEmpty(sure, scheme) ? [] : [sure];
}

/** The checker itself keeps a fix such as 10.0.26100.6899 to its own line, so such rows need no `unaffected`. */
function doFixesSayAll({ listings, scheme }: Account, spans: Span[]): boolean {
  const isOnlyAffected = ({ claims, otherwise }: Listing): boolean =>
    otherwise === 'silent' && claims.every(({ status }) => status === 'affected');
  const endsAtFix = ({ range, fix }: Span): boolean =>
    !!fix && fix === range.upper?.version && !!scheme.reachOf?.(fix).isOnlyLine;
  return listings.every(isOnlyAffected) && spans.every(endsAtFix);
}

/** A product's rows. With anything unread among them, they call no version unaffected. */
export function rowsOf(account: Account, say: Say): Row[] {
  const { device, purl, scheme, listings } = account;
  const count = listings.flatMap(({ claims }) => claims).length + account.doubts.length;
  if (count > MAX_CLAIMS)
    return rowsOf(
      { ...account, listings: [], doubts: [], unread: [`${count} versions, too many to import`] },
      say,
    );
  const doubts = account.doubts.map(({ range }) => range);
  const { stretches } = settle(listings, doubts, scheme);
  const unknown = rangesWith('unknown', stretches);
  sayContradictions(account.doubts, unknown, scheme, say);

  const rows = groupsOf(listings, ({ condition }) => condition).flatMap((own) =>
    inRows(spansOf(own, doubts, scheme)).map((spans) => ({ condition: own[0].condition, spans })),
  );
  const spans = rows.flatMap((row) => row.spans);
  const fixes = sorted(unique(spans.flatMap(({ fix }) => fix ?? [])), scheme);
  const words = unique(account.unread);
  const isWhole = words.length === 0 && stretches.every(({ status }) => status.endsWith('affected'));
  if (rows.length === 0 && isWhole) rows.push({ condition: null, spans: [] });
  else if (rows.length === 0 && words.length === 0) words.push('Affected versions not stated');
  const isOnlySilent = !isWhole && words.length === 0 && unknown.length === 0;
  const isSaidByFixes = isOnlySilent && doFixesSayAll(account, spans);
  if (words.length > 0) say(NOTES.unread, 'answer');
  if (spans.some(({ fix }) => !fix)) say(NOTES.noFix, 'answer');
  if ((isOnlySilent && !isSaidByFixes) || listings.some(hasUnknown)) say(NOTES.open);

  const unaffected = isWhole || words.length > 0 ? [] : rangesWith('unaffected', stretches);
  return [
    ...rows.map(({ condition, spans: own }, index): Row => {
      // What is unaffected is said once, in the last row that has the same condition.
      const saysRest =
        rows[index + 1]?.condition !== condition && !isSaidByFixes && (stretches.length > 1 || !isWhole);
      const versions: Row['versions'] = {
        ranges: own.map(({ range }) => range),
        fixes: unique(own.flatMap(({ fix }) => fix ?? [])),
        unaffectedRanges: saysRest ? unaffected.flatMap((range) => withSureStart(range, fixes, scheme)) : [],
        otherVersions: saysRest ? (isWhole ? 'unaffected' : 'unknown') : null,
        advice: null,
      };
      return { device, purl, condition, versions };
    }),
    ...chunk(words, PER_SHARED_ROW).map((sharing) => ({
      device,
      purl,
      condition: null,
      versions: sharing.join('; '),
    })),
  ];
}
