import { proseLines } from './prose-lines';

const ODD_SPACE = /[\u00a0\u2000-\u200a\u202f\u205f\u3000]/g;
const ZERO_WIDTH = /[\u200b\u2060\ufeff]/g;
const SPACE = String.raw`[\s\u200b\u2060]`;
/** The markers that start a line, with their spaces; or a whole line that is blank, a fence or a table's rule. */
const MARKUP = new RegExp(
  String.raw`^(?:[\s\u200b|:-]*$|${SPACE}*(?:\x60{3}|~{3}|:{3}|\$\$).*|` +
    String.raw`(?:${SPACE}*(?:>|(?:[-+*]|\d{1,9}[.)]|#{1,6}|\[[\sx]\])(?=${SPACE})))+${SPACE}*)`,
);

const withPlainSpaces = (markup: string): string => markup.replace(ZERO_WIDTH, '').replace(ODD_SPACE, ' ');

/**
 * Browsers and word processors copy spaces as non-breaking ones, and Markdown then misses its own markers.
 * Spaces in markup become plain ones. Those in text and in code stay as they are.
 */
export function mendSpaces(text: string): string {
  if (withPlainSpaces(text) === text) return text;
  const lines = text
    .split('\n')
    .map((line) => (/^\s*(?:`{3,}|~{3,})\w*\s*$/.test(line) ? withPlainSpaces(line) : line));
  for (const { line } of proseLines(lines.join('\n'))) {
    const typed = lines[line - 1] ?? '';
    // CommonMark keeps `* a *` with such spaces as text.
    if (!/^\*\u00a0.*\u00a0\*$/.test(typed)) lines[line - 1] = typed.replace(MARKUP, withPlainSpaces);
  }
  return lines.join('\n');
}
