import { diffArrays } from 'diff';
import { HEADING_MARK } from './format';

export interface DiffRun {
  kind: 'same' | 'added' | 'removed';
  text: string;
}

/** Neighbouring lines that changed, and the heading that they stand under. */
export interface Passage {
  heading: string;
  runs: DiffRun[];
}

interface Part {
  kind: DiffRun['kind'];
  items: string[];
}

const CONTEXT_WORDS = 14;
const LONGEST_RUN_WORDS = 6000;
const LONGEST_STEP_MS = 250;
/** With less in common than this, a passage was rewritten, and marking single words would only scatter it. */
const LEAST_SHARE_KEPT = 0.3;

function wholesale(before: string[], after: string[]): Part[] {
  const parts: Part[] = [
    { kind: 'removed', items: before },
    { kind: 'added', items: after },
  ];
  return parts.filter(({ items }) => items.length > 0);
}

/** Out of time, the answer is coarser but still true. */
function compare(before: string[], after: string[], deadline: number): Part[] {
  const timeout = Math.min(LONGEST_STEP_MS, deadline - Date.now());
  const isWorthTrying = timeout > 0 && before.length > 0 && after.length > 0;
  const changes = isWorthTrying ? diffArrays(before, after, { timeout }) : undefined;
  return (
    changes?.map(({ added, removed, value }) => ({
      kind: added ? 'added' : removed ? 'removed' : 'same',
      items: value,
    })) ?? wholesale(before, after)
  );
}

/** Split at spaces only, so that a version or an address changes as a whole. */
function wordsOf(lines: string[]): string[] {
  return lines.join('\n').match(/\n|[^ \n]+/g) ?? [];
}

function shorten({ kind, items }: Part, index: number, parts: Part[]): DiffRun {
  const keep = kind === 'same' ? CONTEXT_WORDS : LONGEST_RUN_WORDS / 2;
  const head = kind === 'same' && index === 0 ? 0 : keep;
  const tail = kind === 'same' && index === parts.length - 1 ? 0 : keep;
  const leftOut = items.length - head - tail;
  const gap = kind === 'same' ? '…' : `[… ${leftOut} more words …]`;
  const shown = leftOut > 3 ? [...items.slice(0, head), gap, ...items.slice(items.length - tail)] : items;
  return { kind, text: shown.join(' ').replace(/ ?\n ?/g, '\n') };
}

function runsOf(removed: string[], added: string[], deadline: number): DiffRun[] {
  const [before, after] = [wordsOf(removed), wordsOf(added)];
  const parts = compare(before, after, deadline);
  const kept = parts.reduce((sum, { kind, items }) => sum + (kind === 'same' ? items.length : 0), 0);
  const isRewritten = kept < LEAST_SHARE_KEPT * Math.min(before.length, after.length);
  return (isRewritten ? wholesale(before, after) : parts).map(shorten);
}

/** Compares lines first and then the words of those that differ, until `deadline` (as from `Date.now()`). */
export function wordDiff(before: string, after: string, deadline: number): Passage[] {
  if (before === after) return [];
  const linesOf = (text: string): string[] => text.split('\n').filter(Boolean);
  const passages: Passage[] = [];
  let heading = '';
  let pending: Record<'removed' | 'added', string[]> = { removed: [], added: [] };
  const end: Part = { kind: 'same', items: [] };
  for (const { kind, items } of [...compare(linesOf(before), linesOf(after), deadline), end]) {
    if (kind !== 'same') {
      pending[kind] = pending[kind].concat(items);
      continue;
    }
    const runs = runsOf(pending.removed, pending.added, deadline);
    if (runs.length > 0) passages.push({ heading, runs });
    const lastHeading = [...pending.added, ...items].findLast((line) => line.startsWith(HEADING_MARK));
    heading = lastHeading?.slice(HEADING_MARK.length) ?? heading;
    pending = { removed: [], added: [] };
  }
  return passages;
}
