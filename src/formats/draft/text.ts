import { uniqBy } from 'es-toolkit';

/** Control codes, broken pairs and direction overrides. Joiners stay, since emoji and Indic scripts need them. */
const UNPRINTABLE = /[\p{Cc}\p{Cs}\u202a-\u202e\u2066-\u2069\ufffe\uffff]/gu;
const PLACEHOLDER = /^(?:n\/?a|unspecified|unknown|none|-|)$/i;

export function clip(text: string, length: number): string {
  return text.length <= length ? text : `${text.slice(0, length - 1).replace(/\p{Cs}$/u, '')}…`;
}

/** Text on one line that is safe to print. Empty for anything but a string. */
export function oneLine(value: unknown, length = Infinity): string {
  if (typeof value !== 'string') return '';
  return clip(value.replace(UNPRINTABLE, ' ').replace(/\s+/g, ' ').trim(), length);
}

export function isPlaceholder(text: string): boolean {
  return PLACEHOLDER.test(text);
}

/** A name, or nothing where the record has `n/a` or the like. */
export function nameOf(value: unknown, length = 120): string {
  const name = oneLine(value, length);
  return isPlaceholder(name) ? '' : name;
}

export function unique<Item>(items: Item[]): Item[] {
  return uniqBy(items, (item) => JSON.stringify(item));
}

/** The distinct paragraphs of some texts, each on one line. */
export function paragraphsOf(texts: unknown[]): string[] {
  const all = texts.flatMap((text) => (typeof text === 'string' ? text.split(/\n\s*\n/) : []));
  return unique(all.map((paragraph) => oneLine(paragraph)).filter(Boolean));
}

/** The same for "Backup & Sync, Version 2" and "backup_and_sync_2". */
export function looseKey(name: string): string {
  return name
    .toLowerCase()
    .replaceAll('&', 'and')
    .replace(/\bversion\b|[^\p{L}\p{M}\p{N}+#]/gu, '');
}

/** `a, b or c` */
export function listOf(items: string[], word: 'and' | 'or'): string {
  return new Intl.ListFormat('en-GB', { type: word === 'or' ? 'disjunction' : 'conjunction' }).format(items);
}

export function sentencesIn(text: string): string[] {
  return text
    .split(/(?<=[.!?])(?<!\b(?:e\.g|i\.e|Inc|Ltd|Co|[Vv]er|vs|[A-Z])\.) (?=[\p{Lu}\d"`(])/u)
    .filter(Boolean);
}
