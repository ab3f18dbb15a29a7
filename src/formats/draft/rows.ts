import { groupBy } from '../../advisory/group-by';
import { printRanges } from '../../versions/print';
import type { Range } from '../../versions/schemes/scheme';
import { isLine, type Order } from './order';
import { settle, type Listing, type Stretch } from './stretches';
import { chunks, unique } from './text';
import type { Row, Say } from './types';

/** All that a record says of one product's versions. */
export interface Account {
  device: string;
  purl: string | null;
  order: Order;
  listings: (Listing & { condition: string | null })[];
  /** The record's words for what could not be read. */
  unread: string[];
}

type Run = Pick<Stretch, 'range' | 'fixes'>;

/** Past this many, a product's ranges share rows. */
const MAX_OWN_ROWS = 16;
const PER_SHARED_ROW = 12;

const isOneVersion = ({ lower, upper }: Range): boolean => !!lower && lower.version === upper?.version;

/** The affected stretches. The version that one stops short of is its fix only if the record clears that version. */
function affectedRuns(listings: Listing[], order: Order): Run[] {
  const { stretches, unplaced } = settle(listings, order);
  const loose = unplaced.map((claim) => ({ fixes: [], ...claim }));
  return [...stretches, ...loose].flatMap(({ range, status, fixes }, index) => {
    if (status !== 'affected') return [];
    const { upper } = range;
    const next = stretches[index + 1]?.status ?? 'silent';
    const isCleared =
      next === 'unaffected' || (next === 'silent' && listings.some((each) => each.endsAtFixes));
    const endsAtFix = upper && !upper.inclusive && !isLine(upper.version) && isCleared;
    return [{ range, fixes: unique([...fixes, ...(endsAtFix ? [upper.version] : [])]) }];
  });
}

/** A range gets a row of its own, beside its fix. Lists of single versions, and very many ranges, share rows. */
function inRows(runs: Run[]): Run[][] {
  const singles = runs.filter(({ range, fixes }) => isOneVersion(range) && fixes.length === 0);
  const spans = runs.filter((run) => !singles.includes(run));
  return [
    ...chunks(spans, spans.length > MAX_OWN_ROWS ? PER_SHARED_ROW : 1),
    ...chunks(singles, 2 * PER_SHARED_ROW),
  ];
}

/** A product's rows. With anything unread among them, they call no version safe. */
export function rowsOf({ device, purl, order, listings, unread }: Account, say: Say): Row[] {
  const { stretches, unplaced } = settle(listings, order);
  const doubts = unplaced
    .filter(({ status }) => status === 'unknown')
    .map(({ range }) => printRanges([range]));
  const words = unique([...unread, ...doubts]);
  const isWhole = words.length === 0 && stretches.every(({ status }) => status.endsWith('affected'));
  const otherVersions = isWhole ? 'unaffected' : 'unknown';
  const cleared = stretches.filter(({ status }) => status === 'unaffected').map(({ range }) => range);
  const unaffectedRanges = isWhole || words.length > 0 ? [] : cleared;

  const byCondition = [...groupBy(listings, ({ condition }) => condition ?? '')];
  const rows = byCondition.flatMap(([condition, own]) =>
    inRows(affectedRuns(own, order)).map((runs) => ({ condition: condition || null, runs })),
  );
  if (rows.length === 0 && isWhole) {
    say('The record calls no version affected. Check that it did not list only the fixed ones.');
    rows.push({ condition: null, runs: [] });
  }
  if (rows.length === 0 && words.length === 0) {
    if (cleared.length > 0) rows.push({ condition: null, runs: [] });
    else words.push('Versions not stated');
  }
  const lacksFix = ({ range, fixes }: Run): boolean => range.upper?.inclusive === false && fixes.length === 0;
  if (rows.some(({ runs }) => runs.some(lacksFix)))
    say('The record does not say that a range ends at a fix. If the vendor does, add it as "fixed".');
  if (words.length > 0) {
    say(
      'No version is called safe while a row is marked "(unconfirmed)". Rewrite it from the vendor’s advisory.',
    );
  } else if (!isWhole) {
    say(
      'The record leaves some versions open. If the vendor clears them, write "unaffected: all other versions".',
    );
  }
  return [
    ...rows.map(({ condition, runs }, index): Row => {
      // What is not affected is said once, under the last row that it qualifies.
      const isLast = rows[index + 1]?.condition !== condition;
      const versions: Row['versions'] = {
        ranges: runs.map(({ range }) => range),
        fixes: unique(runs.flatMap(({ fixes }) => fixes)),
        unaffectedRanges: isLast ? unaffectedRanges : [],
        otherVersions: isLast && (stretches.length + unplaced.length > 1 || !isWhole) ? otherVersions : null,
        advice: null,
      };
      return { device, purl, condition, versions };
    }),
    ...chunks(words, PER_SHARED_ROW).map((sharing) => ({
      device,
      purl,
      condition: null,
      versions: sharing.join('; '),
    })),
  ];
}
