import { quoted, type Report } from '../diagnostic';
import { quoteRows } from './one-line-rows';
import {
  BLOCK_SCALAR,
  indentOf,
  inQuotes,
  KEY_LINE,
  needsNoQuotes,
  valueEnd,
  type KeyLookup,
} from './yaml-lines';

const INDENTED_DRAFT = /^\s+draft\s*(?:[:=：]\s*)?["']?(?:true|yes)["']?\s*(?:#.*)?$/i;

/** An indented key with no space after its colon becomes more text of the value above it. */
function reportSwallowedKeys(lines: string[], lookUp: KeyLookup, report: Report): void {
  const fix = 'Line it up with the other keys, and put a colon and a space after its name.';
  let above = { column: Infinity, isBlock: false };
  for (const [index, line] of lines.entries()) {
    if (line.trim() === '') continue;
    const [, lead = '', key = '', gap, value = ''] = KEY_LINE.exec(line) ?? [];
    if (indentOf(line) <= above.column)
      above = { column: /^[^[{&#]/.test(value) ? lead.length : Infinity, isBlock: BLOCK_SCALAR.test(value) };
    // With a space after the colon, YAML reads a key, which is reported later.
    if (gap && !above.isBlock) continue;
    const cause = `${quoted(line.trim())} is indented, so it is read as a part of the value above it.`;
    const isSwallowed = lead.length > above.column && !above.isBlock && value !== '';
    if (INDENTED_DRAFT.test(line))
      report[above.isBlock ? 'warn' : 'error'](index + 1, `${cause} It would not hide the page.`, fix);
    else if (isSwallowed && (lookUp(key, false) ?? lookUp(key, true))) report.warn(index + 1, cause, fix);
  }
}

/**
 * Quotes the text values that YAML would refuse or cut short, such as `CVE-1: flaw #2` and `>= 3.0`.
 * No line moves. A key like `affected` holds text only when it is nested, in a row.
 */
export function quoteText(yaml: string, lookUp: KeyLookup, report: Report): string {
  const lines = yaml.replace(/^\t+/gm, (tabs) => '  '.repeat(tabs.length)).split('\n');
  const rowLines = quoteRows(lines, lookUp);
  reportSwallowedKeys(
    lines.map((line, index) => (rowLines.has(index) ? '' : line)),
    lookUp,
    report,
  );
  for (let index = 0; index < lines.length; index++) {
    const [, lead = '', key, gap, first] = KEY_LINE.exec(lines[index] ?? '') ?? [];
    if (key === undefined || first === undefined || rowLines.has(index)) continue;
    // Without a space, only a known name is a key: `https://a.example` is a list's item.
    if (lead !== '' && gap === '' && first !== '' && (lead.includes('-') || !lookUp(key, true))) continue;
    const head = `${lead.replaceAll('\u00a0', ' ')}${key}: `;
    lines[index] = head + first;
    if (first === '' || /^#(?:\s|$)/.test(first)) continue;
    const start = index;
    const isBlock = BLOCK_SCALAR.test(first);
    if (!isBlock && lookUp(key, lead !== '') !== 'text') continue;
    index = valueEnd(lines, start, lead.length);
    const rest = lines.slice(start + 1, index + 1);
    const value = [first, ...rest].join('\n').trimEnd();
    // A key indented too far is YAML's to report, not more text.
    const hidesKey = rest.some((line) => /^\s*[A-Za-z][\w-]*:(?:\s|$)/.test(line));
    if (isBlock || hidesKey || needsNoQuotes(value, yaml)) continue;
    if (/^["']/.test(value) && !value.includes(value.charAt(0), 1)) continue;
    const text = value.replace(/[ \t]+#(?:[ \t].*)?$/gm, (comment) => {
      const cause = `The text from "#" on was read as a comment, and left out of "${key}".`;
      if (!/^\s{2}/.test(comment)) report.warn(start + 1, cause, 'To keep it, put the value in quotes.');
      return '';
    });
    const inner = /^(["'])(.*)\1$/s.exec(text)?.[2];
    const kept = inner !== undefined && !/(?:^|\s)["']|["'](?:\s|$)/.test(inner) ? inner : text;
    lines.splice(start, index - start + 1, ...(head + inQuotes(kept)).split('\n'));
  }
  return lines.join('\n');
}
