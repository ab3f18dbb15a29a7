import type { DoubtReason, SafeReason, Verdict } from './types';

export function cannotTell(reason: DoubtReason, subject?: string): Verdict {
  return { kind: 'unknown', reason, ...(subject && { subject }) };
}

export function notAffected(reason: SafeReason, subject?: string): Verdict {
  return { kind: 'not-affected', reason, ...(subject && { subject }) };
}

const WORST_FIRST: Verdict['kind'][] = ['affected', 'unknown', 'not-affected'];

/** For sorting: affected, then in doubt, then not affected. */
export function worstFirst(a: Pick<Verdict, 'kind'>, b: Pick<Verdict, 'kind'>): number {
  return WORST_FIRST.indexOf(a.kind) - WORST_FIRST.indexOf(b.kind);
}

export function worstOf(verdicts: Verdict[]): Verdict {
  return [...verdicts].sort(worstFirst)[0] ?? cannotTell('not-listed');
}

/** The one verdict of several possibilities, or undefined if they differ. The newest comes last, so its fix leaves them all. */
export function agreed(verdicts: Verdict[]): Verdict | undefined {
  const [first] = verdicts;
  if (!verdicts.every(({ kind }) => kind === first?.kind)) return undefined;
  return first?.kind === 'affected' ? (verdicts.findLast(({ conditions }) => !conditions) ?? first) : first;
}
