/** What an inventory, or a reader, says of one product. */
export interface Described {
  /** The product's name, purl or CPE, as given. */
  label: string;
  /** As given. Empty when there is none. */
  version: string;
  /** Further versions that could be its own, such as the firmware's beside the hardware's. */
  otherVersions?: string[];
  /** Versions on its row that are more likely another product's. They never show that it is unaffected. */
  nearbyVersions?: string[];
  purl?: string;
  cpes?: string[];
  /** What else the inventory calls it. */
  names?: string[];
  vendor?: string;
}

/** The same for items that name one product in the same words. */
export function identityOf({ label, purl, cpes, names, vendor }: Described): string {
  return purl || cpes || names || vendor ? `${label}\n${purl}\n${cpes}\n${names}\n${vendor}` : label;
}

/** The same for items that also give the same versions. */
export function descriptionOf(item: Described): string {
  return `${identityOf(item)}\n${item.version}\n${item.otherVersions ?? ''}\n${item.nearbyVersions ?? ''}`;
}

/** One thing that the reader runs. */
export interface Item extends Described {
  /** Only in formats that have lines. */
  line?: number;
  /** The machine that runs it. */
  host?: string;
}

/** A part of the inventory that gave no item. */
export interface Unread {
  /** Such as "Line 4" or "Component 12". */
  place: string;
  /** Empty for a row of cells, one of which may be a password. */
  text: string;
  problem: string;
  /** The known product that it names. Such a line may hide an affected item. */
  product?: string;
}

export type Entry = Item | Unread;

/** What a table's column is read as. */
export type Role = 'product' | 'version' | 'host' | 'vendor' | 'unused';

export interface Column {
  /** Its header, or "Column 3". */
  name: string;
  role: Role;
}

/** The roles that the reader has chosen, by each column's position from 0. */
export type ChosenRoles = Record<number, Role>;

export interface Inventory {
  items: Item[];
  unread: Unread[];
  /** Only for a table. */
  columns?: Column[];
}

/** The whole inventory is refused. The message says why, and what to do. */
export class UnreadableInventory extends Error {}

export function unread(place: string, text: string, problem: string, product?: string): Unread {
  const safe = text.replace(/(?<=:\/\/)[^\s/]*@/g, '');
  return { place, text: safe.length > 200 ? `${safe.slice(0, 200)}…` : safe, problem, product };
}

export const MAX_MEGABYTES = 20;
const MAX_ITEMS = 50_000;
const SPLIT = 'Split it, and check each part.';

export function refuseLargeFile(bytes: number): void {
  if (bytes > MAX_MEGABYTES * 2 ** 20) {
    throw new UnreadableInventory(`The inventory is larger than the limit of ${MAX_MEGABYTES} MB. ${SPLIT}`);
  }
}

/** Counts lines, rows or components. One row may give several items. */
export function refuseManyItems(count: number): void {
  if (count > MAX_ITEMS) {
    const limit = MAX_ITEMS.toLocaleString('en');
    throw new UnreadableInventory(`The inventory has more than the limit of ${limit} items. ${SPLIT}`);
  }
}
