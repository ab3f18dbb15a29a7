import type { Comparison } from '../compare';
import type { Unreachable } from '../published';

export type Outcome = Comparison | Unreachable;

export function stateOf(outcome: Outcome): 'changes' | 'none' | 'unreachable' {
  if ('problem' in outcome) return 'unreachable';
  return outcome.pages.length + outcome.lost.length > 0 ? 'changes' : 'none';
}

/** "2 changed, 1 added", for the bar. */
export function shortSummary(outcome: Outcome): string {
  if ('problem' in outcome) return 'Not compared';
  const counts = ['changed', 'added', 'moved', 'removed'].flatMap((wanted) => {
    const { length } = outcome.pages.filter(({ status }) => status === wanted);
    return length > 0 ? `${length} ${wanted}` : [];
  });
  return counts.join(', ') || 'No page changed';
}
