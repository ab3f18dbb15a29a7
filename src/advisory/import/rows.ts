import type { AffectedRow } from '../types';
import { parseVersion } from '../versions/version';
import { claimsOf, type Claims } from './claims';
import type { Flag } from './notes';
import type { Product } from './products';
import { clip, shortList, unique } from './text';

/** The checker cannot read a cell that ends so, and calls no version safe while its product has such a row. */
const UNCONFIRMED = ' (unconfirmed)';
const OTHERS = 'Other versions';
const CELL_LENGTH = 300;
const ONE_TABLE = 'but rows apply to every flaw in an advisory. Consider separate articles.';

/** Joins short items, so that hundreds of versions take a few rows. */
function cells(items: string[], separator: string): string[] {
  const joined: string[] = [];
  for (const item of unique(items)) {
    const last = joined.at(-1);
    if (last && last.length + item.length < CELL_LENGTH) joined[joined.length - 1] = last + separator + item;
    else joined.push(clip(item, 2 * CELL_LENGTH));
  }
  return joined;
}

function rowsOf(device: string, claims: Claims[], isOpen: boolean): AffectedRow[] {
  const ranges = unique(claims.flatMap((each) => each.ranges));
  const spans = ranges.filter(({ affected, fixed }) => fixed || !parseVersion(affected));
  const singles = ranges.filter((range) => !spans.includes(range)).map(({ affected }) => affected);
  const words = claims.flatMap((each) => each.words);
  const unread = [...cells(words, '; '), ...(isOpen ? [OTHERS] : [])].map((text) => text + UNCONFIRMED);
  return [
    ...spans.map((range) => ({ device, ...range })),
    ...[...cells(singles, ', '), ...unread].map((affected) => ({ device, affected, fixed: '' })),
  ];
}

/** Why the records, taken together, leave it open which of a product's versions are safe. */
function sharedDoubts({ items, hasSecondList }: Product, claims: Claims[], recordCount: number): string[] {
  const forms = claims.map(({ ranges, words }) =>
    [...ranges, ...words].map((each) => JSON.stringify(each)).sort(),
  );
  return [
    items.size < recordCount ? `Listed only by ${shortList([...items.keys()], 4)}, ${ONE_TABLE}` : '',
    unique(forms).length > 1 ? `The records list different versions, ${ONE_TABLE}` : '',
    hasSecondList ? 'Another provider’s versions in the record may differ.' : '',
  ].filter(Boolean);
}

/** The `affected` rows. A product has all its rows or none, since a part could mislead. */
export function affectedOf(
  products: Product[],
  recordCount: number,
  maxItems: number,
  flag: Flag,
): AffectedRow[] {
  const rows: AffectedRow[] = [];
  for (const product of products) {
    const say = (text: string): void => flag(product.device, text);
    const claims = [...product.items.values()].map((items) => claimsOf(items, 4 * maxItems, say));
    const doubts = [...claims.flatMap((each) => each.doubts), ...sharedDoubts(product, claims, recordCount)];
    const own = rowsOf(product.device, claims, doubts.length > 0);
    if (rows.length + own.length > maxItems) {
      say('There was no room for the rows, so they are left out. Add those that matter.');
      continue;
    }
    if (own.length === 0) say('No version is listed as affected, so there is no row.');
    for (const doubt of doubts) say(`${doubt} Confirm the versions, then delete the "${OTHERS}" row.`);
    rows.push(...own);
  }
  if (rows.length === 0) flag('', 'There are no "affected" rows. Add them from the vendor’s advisory.');
  if (rows.some(({ fixed }) => fixed)) {
    flag('', 'Each "fixed" is where the record ends a range. Confirm it with the vendor’s advisory.');
  }
  return rows;
}
