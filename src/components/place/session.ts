// Session storage survives a reload but not the tab, so nothing stays behind on a shared computer.

/** What storage refused, being blocked or full. It lasts until the next full load. */
const unsaved = new Map<string, unknown>();

export function readSession(key: string): unknown {
  if (unsaved.has(key)) return unsaved.get(key);
  try {
    return JSON.parse(sessionStorage.getItem(key) ?? 'null');
  } catch {
    return null;
  }
}

/** Null removes the key. */
export function writeSession(key: string, value: unknown): void {
  unsaved.delete(key);
  try {
    if (value === null) sessionStorage.removeItem(key);
    else sessionStorage.setItem(key, JSON.stringify(value));
  } catch {
    if (value !== null) unsaved.set(key, value);
  }
}
