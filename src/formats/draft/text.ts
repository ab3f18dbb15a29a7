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
  return [...new Map(items.map((item) => [JSON.stringify(item), item])).values()];
}

/** `a, b, c and 4 more` */
export function shortList(items: string[], count: number, separator = ', '): string {
  const rest = items.length - count;
  return items.slice(0, count).join(separator) + (rest > 0 ? ` and ${rest} more` : '');
}

export function chunks<Item>(items: Item[], size: number): Item[][] {
  const count = Math.ceil(items.length / size);
  return Array.from({ length: count }, (_, index) => items.slice(index * size, (index + 1) * size));
}

/** The distinct paragraphs of some texts, each on one line. */
export function paragraphsOf(texts: unknown[]): string[] {
  const all = texts.flatMap((text) => (typeof text === 'string' ? text.split(/\n\s*\n/) : []));
  return unique(all.map((paragraph) => oneLine(paragraph)).filter(Boolean));
}

/** The same for "Acme, Inc." and "acme_inc". */
export function looseKey(name: string): string {
  return name.toLowerCase().replace(/[\s.,_-]/g, '');
}
