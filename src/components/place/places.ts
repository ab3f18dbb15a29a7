import { readSession, writeSession } from './session';

/** How the visitor left one entry of the browser's history. */
export interface VisitorPlace {
  /** Missing until the entry has been shown. */
  scroll?: number;
  /** For each `<details>` of the page, whether it is open. */
  open?: boolean[];
  /** The link that was last followed from here: its address, and which of the links to that address it is. */
  link?: { href: string; index: number };
  /** The path of the page whose link led here. */
  cameFrom?: string;
  /** What components keep, by how long it lasts. */
  session: Record<string, unknown>;
  memory: Record<string, unknown>;
}

const places = new Map<string, VisitorPlace>();
const watchers = new Set<() => void>();
let current: VisitorPlace | undefined;

/** Undefined on the server. */
export function currentPlace(): VisitorPlace | undefined {
  return current;
}

export function disclosures(): HTMLDetailsElement[] {
  return Array.from(document.querySelectorAll('main details'));
}

/** The router gives its own entries a key. A full load, an anchor and a filter get theirs here. */
function entryKey(): string {
  if (!history.state?.key) history.replaceState({ ...history.state, key: String(Math.random()) }, '');
  return history.state.key;
}

function noteDisclosures(): void {
  if (current) current.open = disclosures().map(({ open }) => open);
}

/**
 * Makes the history's entry the current place, and tells whether that is a change. Call it while the old page is
 * still drawn. An entry that has not been seen before starts with `fresh`.
 */
export function enterPlace(fresh: Partial<VisitorPlace>): boolean {
  const key = entryKey();
  const saved = (): object => Object(readSession(`place:${key}`) ?? fresh);
  const place = places.get(key) ?? { session: {}, memory: {}, ...saved() };
  if (place === current) return false;
  noteDisclosures();
  places.set(key, (current = place));
  return true;
}

/** A new entry on the page that is already shown shares what its components keep, so that nothing resets. */
export function continuedPlace(): Partial<VisitorPlace> {
  return { ...current, scroll: undefined, open: undefined, link: undefined };
}

/** A reload, or a visit to another site, ends this script and its memory. */
export function savePlaces(): void {
  noteDisclosures();
  places.forEach((place, key) => writeSession(`place:${key}`, { ...place, memory: {} }));
}

/** Calls `read` now, and again whenever the page stays but its entry changes. Returns a way to stop. */
export function watchPlace(read: () => void): () => void {
  read();
  watchers.add(read);
  return () => watchers.delete(read);
}

export function announcePlace(): void {
  watchers.forEach((read) => read());
}
