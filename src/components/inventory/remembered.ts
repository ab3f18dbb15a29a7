import type { Question } from './respond';

const KEY = 'remembered-inventory';

export function recall(): Question | null {
  try {
    const saved = JSON.parse(localStorage.getItem(KEY) ?? 'null') as Question | null;
    return saved?.source && Array.isArray(saved.confirmed) && Array.isArray(saved.seen) ? saved : null;
  } catch {
    return null;
  }
}

/** Null forgets the list. False means that the browser's storage is full or switched off, and holds what it held. */
export function remember(json: string | null): boolean {
  try {
    if (json) localStorage.setItem(KEY, json);
    else localStorage.removeItem(KEY);
    return true;
  } catch {
    return !json;
  }
}

/** Whether a list may take the remembered one's place unasked: there is none, or this is an edit of it. */
export function mayReplace({ source }: Pick<Question, 'source'>): boolean {
  const kept = recall()?.source;
  if (!kept) return true;
  if (!('text' in kept && 'text' in source)) return false;
  const lines = new Set(source.text.split('\n'));
  const old = kept.text.split('\n').filter((line) => line.trim());
  return old.filter((line) => lines.has(line)).length * 2 >= old.length;
}
