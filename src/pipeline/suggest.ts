import { distance } from 'fastest-levenshtein';

/** The known name that `typed` is most likely a slip for, if any is close. */
export function nearest(typed: string, known: Iterable<string>): string | undefined {
  const lower = typed.toLowerCase();
  let limit = lower.length <= 3 ? 1 : lower.length <= 12 ? 2 : 3;
  let best: string | undefined;
  for (const name of known) {
    const gap = distance(lower, name.toLowerCase());
    if (gap <= limit) {
      best = name;
      limit = gap - 1;
    }
  }
  return best;
}

/** A fix that opens with "Did you mean" when a known name is close. */
export function suggest(typed: string, known: Iterable<string>, otherwise: string): string {
  const name = nearest(typed, known);
  return name ? `Did you mean "${name}"? ${otherwise}` : otherwise;
}
