import { EXPLOITED, NOT_LISTED, NOT_SCORED, ORDERS, type FlawRow, type View } from '../../advisory/listing';
import { compareNames } from '../../advisory/products';
import { fold, matcher } from '../../blog/matching';

/** The flaws of a view, on all its pages. A search finds those that hold every one of its words. */
export function selectFlaws(
  rows: FlawRow[],
  { query, severity, vendor, exploited, foundBy, sort }: View,
): FlawRow[] {
  const words = fold(query).split(' ').filter(Boolean).map(matcher);
  const hasEveryWord = (row: FlawRow): boolean => {
    const text = fold([row.ids, row.title, row.vendor, row.products, row.productAliases].join());
    return words.every((matches) => matches(text));
  };
  const order = ORDERS[sort.by];
  return rows
    .filter(
      (row) =>
        (!severity || severity === (row.severity ?? NOT_SCORED)) &&
        (!vendor || compareNames(vendor, row.vendor) === 0) &&
        (!exploited || exploited === (row.exploited ? EXPLOITED : NOT_LISTED)) &&
        (!foundBy || row.foundByUs) &&
        (words.length === 0 || hasEveryWord(row)),
    )
    .sort((a, b) => (sort.descending ? order(b, a) : order(a, b)));
}
