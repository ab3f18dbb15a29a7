import type { Report } from '../diagnostic';

export const MAX_BYTES = 128 * 1024;
export const MAX_DEPTH = 50;
export const MAX_WORD = 2000;

const CONTAINER_PREFIX = /^(?:[ \t]*(?:>|(?:[-+*]|\d{1,9}[.)])(?=[ \t])))*[ \t]*/;
const FENCE = /^(?:`{3,}(?!.*`)|~{3,})/;

export function refuseNesting(line: number, report: Report): void {
  report.error(line, `The nesting here is over ${MAX_DEPTH} deep.`, 'Flatten it, or put it in a code fence.');
}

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

/** Refuses, before any parser runs, the shapes that would make one crawl or overflow its stack. */
export function withinLimits(text: string, report: Report): boolean {
  const before = report.diagnostics.length;
  let brackets = 0;
  let tooDeep = false;
  for (const { line, prefix, rest } of proseLines(text)) {
    if (rest.length > MAX_WORD && rest.split(/\s/).some((word) => word.length > MAX_WORD)) {
      report.error(line, 'An unbroken word is over 2,000 characters long.', 'Put it in a code fence.');
    }
    const isRule = rest.length <= 1 && !prefix.includes('>') && /^[-*\s]*$/.test(prefix + rest);
    let depth = isRule ? 0 : (prefix.match(/[>*+.)-]/g)?.length ?? 0);
    if (rest === '' || /[*+.)-]/.test(prefix) || rest.startsWith('|')) brackets = 0;
    for (const [token] of rest.matchAll(/\\.|(`+)[^`]+\1|[[\]]/g)) {
      if (token === '[') depth = Math.max(depth, ++brackets);
      else if (token === ']' && brackets > 0) brackets--;
    }
    if (depth > MAX_DEPTH && !tooDeep) refuseNesting(line, report);
    tooDeep ||= depth > MAX_DEPTH;
  }
  return report.diagnostics.length === before;
}
