/** One thing that the reader runs. */
export interface Item {
  /** The purl or the product's name, exactly as given. */
  label: string;
  /** As given. Empty when the inventory gives none. */
  version: string;
  purl?: string;
  /** What else the inventory calls it. */
  names?: string[];
  /** Only in formats that have an item on each line. */
  line?: number;
}

/** A part of the inventory that gave no item. */
export interface Unread {
  /** Such as "Line 4" or "Component 12". */
  place: string;
  text: string;
  problem: string;
}

export type Entry = Item | Unread;

export interface Inventory {
  items: Item[];
  unread: Unread[];
}

/** Whether an advisory names a product. It settles where a name such as "Windows Server 2022" ends. */
export type IsKnown = (name: string) => boolean;

/** The whole inventory is refused. The message says why, and what to do. */
export class UnreadableInventory extends Error {}

export function unread(place: string, text: string, problem: string): Unread {
  return { place, text: text.length > 200 ? `${text.slice(0, 200)}…` : text, problem };
}

const MAX_MEGABYTES = 20;
const MAX_ITEMS = 50_000;
const SPLIT = 'Split it, and check each part.';

export function refuseLargeFile(bytes: number): void {
  if (bytes > MAX_MEGABYTES * 2 ** 20) {
    throw new UnreadableInventory(`The inventory is larger than the limit of ${MAX_MEGABYTES} MB. ${SPLIT}`);
  }
}

export function refuseManyItems(count: number): void {
  if (count > MAX_ITEMS) {
    const limit = MAX_ITEMS.toLocaleString('en');
    throw new UnreadableInventory(`The inventory has more than the limit of ${limit} items. ${SPLIT}`);
  }
}
