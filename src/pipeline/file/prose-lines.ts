const CONTAINER_PREFIX = /^(?:[ \t]*(?:>|(?:[-+*]|\d{1,9}[.)])(?=[ \t])))*[ \t]*/;
const FENCE = /^(?:`{3,}(?!.*`)|~{3,})/;

/** Each line outside code fences, split into its quote and list markers and the rest. */
export function* proseLines(text: string): Generator<{ line: number; prefix: string; rest: string }> {
  let fence: { marker: string; quotes: number; indent: number } | null = null;
  for (const [index, whole] of text.split('\n').entries()) {
    const prefix = CONTAINER_PREFIX.exec(whole)?.[0] ?? '';
    const rest = whole.slice(prefix.length);
    const quotes = prefix.split('>').length - 1;
    // A fence also ends with the quote or list item that holds it.
    if (fence && (quotes < fence.quotes || (rest !== '' && prefix.length < fence.indent - 3))) fence = null;
    if (fence) {
      if (rest.startsWith(fence.marker) && /^(?:`+|~+)\s*$/.test(rest)) fence = null;
      continue;
    }
    const marker = FENCE.exec(rest)?.[0];
    if (marker) fence = { marker, quotes, indent: prefix.length };
    yield { line: index + 1, prefix, rest };
  }
}
