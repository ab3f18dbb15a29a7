import { groupBy } from 'es-toolkit';

/** The items that share a key, in the order in which they come. A key may be a list of several values. */
export function groupsOf<Item>(items: Item[], keyOf: (item: Item) => unknown): [Item, ...Item[]][] {
  // As JSON in a list, no key is a number or "__proto__", which an object would treat specially.
  return Object.values(groupBy(items, (item) => JSON.stringify([keyOf(item)]))) as [Item, ...Item[]][];
}
