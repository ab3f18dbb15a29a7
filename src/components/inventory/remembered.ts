import type { Result } from '../../inventory/results';
import type { Question } from './respond';

const KEY = 'remembered-inventory';

interface Remembered extends Question {
  /** The `warningKey` of each result that the reader has been shown. */
  seen: string[];
}

export const isWarning = ({ verdict }: Result): boolean => verdict === 'affected' || verdict === 'unknown';

/** A correction that turns "cannot tell" into "affected" is news too. */
export function warningKey({ item, flaw, verdict }: Result): string {
  return [item.label, item.version, flaw?.ids[0] ?? flaw?.route, verdict].join(' ');
}

export function recall(): Remembered | null {
  try {
    const saved = JSON.parse(localStorage.getItem(KEY) ?? 'null') as Remembered | null;
    return saved?.source && Array.isArray(saved.confirmed) && Array.isArray(saved.seen) ? saved : null;
  } catch {
    return null;
  }
}

/** Null forgets the list. False means that the browser's storage is full or switched off. */
export function remember(list: Remembered | null): boolean {
  try {
    // First, so that a list too large to keep does not leave an older one in its place.
    localStorage.removeItem(KEY);
    if (list) localStorage.setItem(KEY, JSON.stringify(list));
    return true;
  } catch {
    return !list;
  }
}
