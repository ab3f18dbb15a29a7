import { resultsCsv } from '../../inventory/csv';
import { exampleInventory } from '../../inventory/example';
import { CELL_BREAK } from '../../inventory/formats/versions';
import {
  refuseLargeFile,
  UnreadableInventory,
  type ChosenRoles,
  type Inventory,
} from '../../inventory/inventory';
import { matcherFor, type Matcher } from '../../inventory/match/matcher';
import { readInventory } from '../../inventory/read';
import { scan } from '../../inventory/scan';
import { fetchAdvisories } from '../advisory/fetch-advisories';
import { reportOn, warningsIn, type Report } from './report';

/** What to check: the text in the box, a file, the items of a remembered file, or the example. */
export type Source = { text: string; isExample?: true } | { name: string; content: Blob | Inventory };

export interface Question {
  source: Source;
  /** The near misses that the reader has confirmed: an item's label, and the product that it is. */
  confirmed: [label: string, product: string][];
  roles?: ChosenRoles;
  /** The warnings that the last visit showed. Without them, nothing is marked as new. */
  seen?: string[];
  /** The results as a file, in place of a report. A fleet's is large, so it is made only on request. */
  wantsCsv?: true;
}

export interface Progress {
  done: number;
  total: number;
}

export interface Checked {
  report: Report;
  /** With the example's text, and a copy of a file, which may change on disk before it is read again. */
  source: Source;
  /** The `Question` to ask on the next visit, as JSON. Empty when there is no item to remember. */
  toRemember: string;
}

export type Outcome = Checked | { csv: Blob } | { problem: string };

let matcher: Matcher | undefined;

export async function prepare(): Promise<Matcher> {
  const articles = await fetchAdvisories();
  return (matcher ??= matcherFor(articles));
}

async function read({ source, roles }: Question): Promise<{ source: Source; inventory: Inventory }> {
  const { findMentions } = await prepare();
  if ('text' in source) {
    const text = source.text || (source.isExample ? exampleInventory(await fetchAdvisories()) : '');
    return {
      source: { ...source, text },
      inventory: readInventory(new TextEncoder().encode(text), findMentions, { roles }),
    };
  }
  const { name, content } = source;
  if ('items' in content) return { source, inventory: content };
  refuseLargeFile(content.size);
  const bytes = new Uint8Array(await content.arrayBuffer());
  return {
    source: { name, content: new Blob([bytes]) },
    inventory: readInventory(bytes, findMentions, { fileName: name, roles }),
  };
}

/** A typed list is kept as it is, to be edited later. Of anything that may hold a password, only the items are kept. */
function withoutUnusedCells(source: Source, { items, unread, columns }: Inventory): Source {
  const isPlain = (line: string): boolean =>
    !line.includes('://') && line.trim().split(CELL_BREAK).length <= 2;
  const isPlainList = 'text' in source && !columns && source.text.split('\n').every(isPlain);
  return isPlainList
    ? source
    : { name: 'name' in source ? source.name : 'Your list', content: { items, unread } };
}

export async function respond(
  question: Question,
  onProgress: (progress: Progress) => void,
): Promise<Outcome> {
  const given = await read(question).catch((error: unknown) => {
    if (error instanceof UnreadableInventory) return error;
    if (error instanceof DOMException)
      return new Error('That could not be opened as a file. Choose it again.');
    throw error;
  });
  if (given instanceof Error) return { problem: given.message };
  const { source, inventory } = given;
  const { confirmed, seen, wantsCsv } = question;
  const results = await scan(inventory.items, await prepare(), {
    confirmed: new Map(confirmed),
    onProgress: (done, total) => onProgress({ done, total }),
  });
  if (wantsCsv)
    return { csv: new Blob(resultsCsv(results, inventory.unread, location.origin), { type: 'text/csv' }) };
  const next: Question = {
    source: withoutUnusedCells(source, { ...inventory, items: results.flatMap(({ items }) => items) }),
    confirmed,
    seen: results.flatMap(warningsIn),
  };
  return {
    source,
    report: reportOn(results, inventory, seen),
    toRemember: results.length > 0 ? JSON.stringify(next) : '',
  };
}
