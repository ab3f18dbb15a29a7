import { groupBy, mapValues } from 'es-toolkit';
import type { Column, Inventory } from '../../inventory/inventory';
import type { Reply } from '../../inventory/replies';
import { repliesOn } from '../../inventory/result-replies';
import { countItems, placesOf, summaryOf, type Result, type Section } from '../../inventory/results';

/** A result, as the page draws it. */
export interface Row
  extends Pick<Result, 'section' | 'name' | 'version' | 'nearMisses'>, ReturnType<typeof placesOf> {
  /** What the inventory calls it. */
  labels: string[];
  /** How many machines or lines there are. `places` has only the first of very many. */
  count: number;
  replies: Reply[];
  isNew: boolean;
}

/**
 * Each row is JSON text, which the page parses only when it draws that row. Receiving them all as objects from the
 * worker would freeze the page.
 */
export interface Report {
  summary: string;
  sections: Partial<Record<Section, { items: number; total: number; rows: string[] }>>;
  /** The lines that name a known product and were not understood, and the other lines that gave no item. */
  missed: string[];
  unread: string[];
  columns?: Column[];
  /** How many rows have a warning that the last visit did not show. Unset when there was no last visit. */
  news?: number;
}

/** Past these, nobody reads on, and the CSV has the rest. */
const MAX_ROWS = 2000;
const MAX_PLACES = 1000;

/** What a result warns of. A correction that turns "cannot tell" into "affected" is news too. */
export function warningsIn({ items, answers }: Result): string[] {
  const given = new Set(items.map(({ label, version }) => `${label} ${version}`));
  const warnings = answers.flatMap(({ answer, subject }) => {
    const flaws = answer.flaws.map(({ flaw, verdict }) => ({ id: flaw.id, ...verdict }));
    return (flaws.length > 0 ? flaws : [{ id: subject.article.route, ...answer }])
      .filter(({ kind, reason }) => kind !== 'not-affected' && reason !== 'withdrawn')
      .map(({ id, kind }) => `${id} ${kind}`);
  });
  return [...given].flatMap((item) => warnings.map((warning) => `${item} ${warning}`));
}

export function reportOn(results: Result[], { unread, columns }: Inventory, seen?: string[]): Report {
  const seenBefore = new Set(seen);
  const fresh = new Set(
    seen && results.filter((result) => warningsIn(result).some((each) => !seenBefore.has(each))),
  );
  const rowOf = (result: Result): string => {
    const { section, name, version, nearMisses, items } = result;
    const { noun, places } = placesOf(result);
    const row: Row = {
      ...{ section, name, version, nearMisses, noun },
      labels: [...new Set(items.map(({ label }) => label))],
      count: places.length,
      places: places.slice(0, MAX_PLACES),
      replies: repliesOn(result),
      isNew: fresh.has(result),
    };
    return JSON.stringify(row);
  };
  const sections = mapValues(
    groupBy(results, ({ section }) => section),
    (own) => ({ items: countItems(own), total: own.length, rows: own.slice(0, MAX_ROWS).map(rowOf) }),
  );
  const lines = (isMissed: boolean): string[] =>
    unread.filter(({ product }) => !!product === isMissed).map((line) => JSON.stringify(line));
  return {
    summary: summaryOf(results),
    sections,
    missed: lines(true),
    unread: lines(false),
    columns,
    news: seen && fresh.size,
  };
}
