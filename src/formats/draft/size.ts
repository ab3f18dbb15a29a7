import { itemsOf, objectsOf, type Fields } from './json';
import type { Refused } from './types';

const MAX_PRODUCTS = 1000;
const MAX_VERSIONS = 20_000;

/** Why the items of a record's `affected` are too many to import, if they are. Both formats give them `versions`. */
export function tooLarge(items: Fields[]): Refused | null {
  const ranges = items.flatMap((item) => objectsOf(item.ranges));
  const versions = [...items.map((item) => item.versions), ...ranges.map(({ events }) => events)].flatMap(
    itemsOf,
  );
  if (items.length <= MAX_PRODUCTS && versions.length <= MAX_VERSIONS) return null;
  const cause = `It is over the limit of ${MAX_PRODUCTS} products or ${MAX_VERSIONS} versions.`;
  return { refusal: `${cause} Fix: Save a copy with only the products that matter.` };
}
