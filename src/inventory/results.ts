import type { Verdict } from '../advisory/answer/types';
import type { Severity } from '../advisory/model';
import type { Item } from './inventory';

/** As much of a flaw as a result shows. An article that has rows but names no flaw stands in for one, with no ids. */
export interface Flaw {
  ids: string[];
  label: string;
  title: string;
  route: string;
  severity: Severity | null;
  score: number | null;
  exploited: boolean;
}

/** What one flaw means for one item, or, with no flaw, that no advisory names the item. */
export interface Result {
  item: Item;
  verdict: Verdict['kind'] | 'not-covered';
  flaw?: Flaw;
  /** The name that the advisory uses. */
  product?: string;
  fixed?: string;
  reason: string;
  /** Products that the item might be. Only the reader can say that it is. */
  nearMisses?: string[];
}

export const VERDICT_NAMES: Record<Result['verdict'], string> = {
  affected: 'Affected',
  unknown: 'Cannot tell',
  'not-covered': 'None of our advisories names this',
  'not-affected': 'Not affected',
};

export const NOT_A_DATABASE =
  'This site is not a full vulnerability database. It knows only the flaws that we have written about, so an item with no match may still be vulnerable.';

const VERDICTS = Object.keys(VERDICT_NAMES) as Result['verdict'][];
/** The least score of each severity, for a flaw that has only the word. */
const FLOORS: Record<Severity, number> = { Critical: 9, High: 7, Medium: 4, Low: 0.1, None: 0 };

function weight({ flaw, nearMisses }: Result): number {
  if (!flaw) return nearMisses?.length ? 1 : 0;
  return (flaw.exploited ? 100 : 0) + (flaw.score ?? (flaw.severity ? FLOORS[flaw.severity] : 0));
}

/** Within a verdict, known exploitation comes first, and then the score. A near miss comes before a plain one. */
export function worstFirst(a: Result, b: Result): number {
  return VERDICTS.indexOf(a.verdict) - VERDICTS.indexOf(b.verdict) || weight(b) - weight(a);
}

type Groups = Record<Result['verdict'], Result[]>;

/** An item that any flaw affects, or may affect, is never also listed as not affected. */
export function groupResults(results: Result[]): Groups {
  const groups: Groups = { affected: [], unknown: [], 'not-covered': [], 'not-affected': [] };
  const atRisk = new Set(results.filter(({ verdict }) => verdict !== 'not-affected').map(({ item }) => item));
  for (const result of results) {
    if (result.verdict !== 'not-affected' || !atRisk.has(result.item)) groups[result.verdict].push(result);
  }
  return groups;
}

/** The version, unless the item's purl already shows it. */
export function versionBeside({ label, version }: Item): string {
  return label.split(/[?#]/)[0]?.endsWith(`@${version}`) ? '' : version;
}

export function countItems(results: Result[]): number {
  return new Set(results.map(({ item }) => item)).size;
}

/** The outcome in a few words, which never read as an all-clear. */
export function summaryOf(results: Result[]): string {
  const total = countItems(results);
  if (total === 0) return 'No items were found';
  const affected = countItems(results.filter(({ verdict }) => verdict === 'affected'));
  const items = `${total.toLocaleString('en')} ${total === 1 ? 'item' : 'items'}`;
  return affected > 0
    ? `${affected.toLocaleString('en')} of ${items} ${affected === 1 ? 'is' : 'are'} affected`
    : `${items} checked, with no confirmed match`;
}
