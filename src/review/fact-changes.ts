import { groupBy } from 'es-toolkit';
import type { FactRow, PageData } from './format';

/** One sentence for a reviewer. A value that is new has no `before`, and one that is gone no `after`. */
export interface FactChange {
  subject: string;
  name: string;
  before?: string;
  after?: string;
}

/** Each new row, with the old row that it was. */
type RowPairs = Map<FactRow, FactRow>;

/** Keeps the pairing quick when thousands of one product's rows change at once. */
const MAX_CANDIDATES = 200;

const nameOf = ({ kind, subject }: FactRow): string => `${kind}\n${subject}`;

/** Ten for each equal value, and two for each number that two versions start with alike: 10.4.18 is near 10.4.19. */
function similarity(old: FactRow, row: FactRow): number {
  const oldValues = new Map(old.values);
  const scores = row.values.map(([name, value], index) => {
    const oldValue = oldValues.get(name) ?? '';
    // Rows often share their later values, such as a condition, so those say little.
    if (oldValue === value) return index < 2 ? 10 : 0.1;
    const [was, now] = [oldValue, value].map((text) => text.match(/\d+/g) ?? []);
    const shared = now?.findIndex((number, place) => number !== was?.[place]) ?? 0;
    return 2 * (shared === -1 ? (now?.length ?? 0) : shared);
  });
  return scores.reduce((sum, score) => sum + score, 0);
}

function pairRows(before: FactRow[], after: FactRow[]): RowPairs {
  const was: RowPairs = new Map();
  const unpaired = new Set(before);
  const pair = (row: FactRow, old?: FactRow): void => {
    if (old && !was.has(row) && unpaired.delete(old)) was.set(row, old);
  };
  const waiting = (): FactRow[] => after.filter((row) => !was.has(row));
  const pairEqual = (keyOf: (row: FactRow) => string): void => {
    const groups = groupBy([...unpaired], keyOf);
    for (const row of waiting()) pair(row, groups[keyOf(row)]?.shift());
  };

  pairEqual((row) => JSON.stringify([nameOf(row), row.values]));
  // A product may have a row for each release line. Its edited rows go to the most similar, and last by their place.
  const oldGroups = groupBy(before, nameOf);
  for (const [name, rows] of Object.entries(groupBy(after, nameOf))) {
    const oldRows: FactRow[] = oldGroups[name] ?? [];
    const edited = oldRows.filter((old) => unpaired.has(old));
    const candidates = rows
      .filter((row) => !was.has(row))
      .flatMap((row) =>
        edited.slice(0, MAX_CANDIDATES).map((old) => ({ row, old, score: similarity(old, row) })),
      );
    for (const { row, old } of candidates.filter(({ score }) => score >= 2).sort((a, b) => b.score - a.score))
      pair(row, old);
    rows.forEach((row, index) => {
      const above = rows[index - 1];
      const oldAbove = above && was.get(above);
      if (!above || oldAbove) pair(row, oldRows[oldAbove ? oldRows.indexOf(oldAbove) + 1 : 0]);
    });
  }
  // What is left may be a row of which only the name was corrected.
  pairEqual((row) => JSON.stringify([row.kind, row.values]));
  return was;
}

function valueChanges(subject: string, before: FactRow['values'], after: FactRow['values']): FactChange[] {
  const [old, current] = [new Map(before), new Map(after)];
  return [...new Set([...current.keys(), ...old.keys()])]
    .map((name) => ({ subject, name, before: old.get(name), after: current.get(name) }))
    .filter((change) => change.before !== change.after);
}

/** A whole row that came or went. */
function rowChanges({ kind, subject, values }: FactRow, side: 'before' | 'after'): FactChange[] {
  if (subject === '') return values.map(([name, value]) => ({ subject, name, [side]: value }));
  const details = values.map((pair) => pair.join(' ')).join(', ');
  return [{ subject: '', name: kind, [side]: details ? `${subject} (${details})` : subject }];
}

export function factChanges(before: FactRow[], after: FactRow[]): FactChange[] {
  const was = pairRows(before, after);
  const kept = new Set(was.values());
  const changes = after.flatMap((row): FactChange[] => {
    const old = was.get(row);
    if (!old) return rowChanges(row, 'after');
    if (old.subject !== row.subject)
      return [{ subject: '', name: row.kind, before: old.subject, after: row.subject }];
    return valueChanges(row.subject, old.values, row.values);
  });
  return [...changes, ...before.filter((row) => !kept.has(row)).flatMap((row) => rowChanges(row, 'before'))];
}

export function fileChanges(before: PageData['files'], after: PageData['files']): string[] {
  return valueChanges('', before, after).map(
    (change) => `${change.name} ${!change.before ? 'added' : !change.after ? 'removed' : 'replaced'}`,
  );
}
