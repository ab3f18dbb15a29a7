import type { Report } from '../diagnostic';
import { proseLines } from './prose-lines';

export const MAX_BYTES = 128 * 1024;
/** A month of Microsoft's flaws needs a long frontmatter. The text below it is still held to `MAX_BYTES`. */
export const MAX_BYTES_WITH_FRONTMATTER = 512 * 1024;
export const MAX_DEPTH = 50;
export const MAX_WORD = 2000;

/** The most bytes that this file may have. */
export function limitFor(bytes: Buffer): number {
  const frontmatter =
    /^.{0,3}---\s[^]*?\n(?:---|\.\.\.)/.exec(
      bytes.toString('latin1', 0, 2 * MAX_BYTES_WITH_FRONTMATTER),
    )?.[0] ?? '';
  return bytes.length - frontmatter.length > MAX_BYTES ? MAX_BYTES : MAX_BYTES_WITH_FRONTMATTER;
}

export function refuseNesting(line: number, report: Report): void {
  report.error(line, `The nesting here is over ${MAX_DEPTH} deep.`, 'Flatten it, or put it in a code fence.');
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
