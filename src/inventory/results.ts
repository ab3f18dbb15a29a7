import { counted } from '../text/counted';
import type { Answered } from './answers';
import type { Item } from './inventory';

/** The parts of a report, in their order. */
export const SECTIONS = {
  affected: 'Affected',
  unknown: 'Cannot tell',
  'near-miss': 'May be a product that we cover',
  'not-affected': 'Not affected',
  withdrawn: 'Withdrawn',
  'not-covered': 'None of our advisories names this',
};

export type Section = keyof typeof SECTIONS;

/** One product at one version, wherever it runs. */
export interface Result {
  /** By its worst answer. An item that any flaw may affect is never also listed as not affected. */
  section: Section;
  /** As the advisories call it, or as the inventory does where they do not settle it. */
  name: string;
  version: string;
  items: Item[];
  answers: Answered[];
  /** Products that it might be. Only the reader can say that it is. */
  nearMisses: string[];
}

export const NOT_A_DATABASE =
  'This site is not a full vulnerability database. It knows only the flaws that we have written about, so an item with no match may still be vulnerable.';

export function countItems(results: Result[]): number {
  return results.reduce((sum, { items }) => sum + items.length, 0);
}

/** Where a result's items are: on which machines, or else on which lines. */
export function placesOf({ items }: Result): { noun: 'machine' | 'line'; places: string[] } {
  const hasHosts = items.some(({ host }) => host);
  const places = items.flatMap(({ host, line }) => host ?? (line ? `${hasHosts ? 'line ' : ''}${line}` : []));
  return { noun: hasHosts ? 'machine' : 'line', places: [...new Set(places)] };
}

/** The outcome in a few words, which never read as an all-clear. */
export function summaryOf(results: Result[]): string {
  const total = countItems(results);
  if (total === 0) return 'No items were found';
  const affected = results.flatMap(({ section, items }) => (section === 'affected' ? items : []));
  if (affected.length === 0) return `${counted(total, 'item')} checked, with no confirmed match`;
  const hosts = new Set(affected.flatMap(({ host }) => host ?? []));
  const where = hosts.size > 0 ? `, on ${counted(hosts.size, 'machine')}` : '';
  return `${affected.length.toLocaleString('en')} of ${counted(total, 'item')} ${affected.length === 1 ? 'is' : 'are'} affected${where}`;
}
