import type { FactRow, PageData } from './format';

/** One sentence for a reviewer. A value that is new has no `before`, and one that is gone no `after`. */
export interface FactChange {
  subject: string;
  name: string;
  before?: string;
  after?: string;
}

/**
 * Ways to tell that two rows are the same row, the surest first. A product may have a row for each release
 * line, so its name alone comes late; last comes a row of which only the name was corrected.
 */
const ROW_KEYS: ((row: FactRow) => unknown[])[] = [
  ({ subject, values }) => [subject, values],
  ({ subject, values }) => [subject, values[0]],
  ({ subject, values }) => [subject, values[1]],
  ({ subject }) => [subject],
  ({ values }) => [values],
];

/** For each new row, the old row that it was. */
function pairRows(before: FactRow[], after: FactRow[]): Map<FactRow, FactRow> {
  const was = new Map<FactRow, FactRow>();
  const unpaired = new Set(before);
  for (const rowKey of ROW_KEYS) {
    const keyOf = (row: FactRow): string => JSON.stringify([row.kind, rowKey(row)]);
    const waiting = new Map<string, FactRow[]>();
    for (const row of unpaired) {
      const key = keyOf(row);
      if (!waiting.get(key)?.push(row)) waiting.set(key, [row]);
    }
    for (const row of after.filter((candidate) => !was.has(candidate))) {
      const old = waiting.get(keyOf(row))?.shift();
      if (old && unpaired.delete(old)) was.set(row, old);
    }
  }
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
