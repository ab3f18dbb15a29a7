import { resultsCsv } from '../../inventory/csv';
import { fetchAdvisoryData } from '../../inventory/data';
import { exampleInventory } from '../../inventory/example';
import { refuseLargeFile, UnreadableInventory, type Inventory } from '../../inventory/inventory';
import { readInventory } from '../../inventory/read';
import type { Result } from '../../inventory/results';
import { scannerFor, type Scanner } from '../../inventory/scan';

/** What to check: the text in the box, a file, a file that has already been read, or the example. */
export type Source = { text: string } | { name: string; content: Blob | Inventory } | { isExample: true };

export interface Question {
  source: Source;
  /** The near misses that the reader has confirmed: an item's label, and the product that it is. */
  confirmed: [label: string, product: string][];
}

export interface Report {
  /** The text that was checked, unless it was a file. */
  text?: string;
  inventory: Inventory;
  results: Result[];
  /** Made at once, so that downloading it needs no more code and no connection. */
  csv: Blob;
}

export interface Progress {
  done: number;
  total: number;
}

export type Outcome = { report: Report } | { problem: string };

let scanner: Scanner | undefined;

export async function prepare(): Promise<Scanner> {
  const articles = await fetchAdvisoryData();
  return (scanner ??= scannerFor(articles));
}

async function read(source: Source): Promise<Pick<Report, 'text' | 'inventory'>> {
  if ('content' in source) {
    const { name, content } = source;
    if ('items' in content) return { inventory: content };
    refuseLargeFile(content.size);
    const bytes = new Uint8Array(await content.arrayBuffer());
    return { inventory: readInventory(bytes, name, (await prepare()).isKnown) };
  }
  const text = 'text' in source ? source.text : exampleInventory(await fetchAdvisoryData());
  return { text, inventory: readInventory(new TextEncoder().encode(text), '', (await prepare()).isKnown) };
}

export async function respond(
  { source, confirmed }: Question,
  onProgress: (progress: Progress) => void,
): Promise<Outcome> {
  const given = await read(source).catch((error: unknown) => {
    if (error instanceof UnreadableInventory) return error;
    if (error instanceof DOMException)
      return new Error('That could not be opened as a file. Choose it again.');
    throw error;
  });
  if (given instanceof Error) return { problem: given.message };
  const { items, unread } = given.inventory;
  const results = await (
    await prepare()
  ).scan(items, {
    confirmed: new Map(confirmed),
    onProgress: (done) => onProgress({ done, total: items.length }),
  });
  const csv = new Blob([resultsCsv(results, unread, location.origin)], { type: 'text/csv' });
  return { report: { ...given, results, csv } };
}
