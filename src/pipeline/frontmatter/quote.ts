import type { Report } from '../diagnostic';
import { checkEndComment, END_COMMENT } from './end-comments';
import { quoteRows } from './one-line-rows';
import { checkSwallowedKeys } from './swallowed-keys';
import { BLOCK_SCALAR, inQuotes, KEY_LINE, needsNoQuotes, valueEnd, type KeyLookup } from './yaml-lines';

/**
 * Quotes the text values that YAML would refuse or cut short, such as `CVE-1: flaw #2` and `>= 3.0`.
 * No line moves. A key like `affected` holds text only when it is nested, in a row.
 */
export function quoteText(yaml: string, lookUp: KeyLookup, isArticle: boolean, report: Report): string {
  const lines = yaml.replace(/^\t+/gm, (tabs) => '  '.repeat(tabs.length)).split('\n');
  const rowLines = quoteRows(lines, lookUp);
  checkSwallowedKeys(
    lines.map((line, index) => (rowLines.has(index) ? '' : line)),
    lookUp,
    isArticle,
    report,
  );
  // A line indented past this column continues the value above it.
  let valueColumn = Infinity;
  for (let index = 0; index < lines.length; index++) {
    const [, lead = '', key, gap, first] = KEY_LINE.exec(lines[index] ?? '') ?? [];
    if (key === undefined || first === undefined || rowLines.has(index)) continue;
    const holds = lookUp(key, lead !== '');
    // Without a space, only a known name is a key: `https://a.example` is a list's item.
    const isTight = lead !== '' && gap === '' && first !== '';
    if (isTight && (!holds || lead.includes('-') || lead.length > valueColumn)) continue;
    valueColumn = holds === 'text' || /^[^&#]/.test(first) ? lead.length : Infinity;
    const head = `${lead.replaceAll('\u00a0', ' ')}${key}: `;
    lines[index] = head + first;
    if (first === '' || /^#(?:\s|$)/.test(first)) continue;
    const start = index;
    const isBlock = BLOCK_SCALAR.test(first);
    if (!isBlock && holds !== 'text') continue;
    index = valueEnd(lines, start, lead.length);
    const rest = lines.slice(start + 1, index + 1);
    const value = [first, ...rest].join('\n').trimEnd();
    // Quotes would turn a key that is indented too far into text. Without them, YAML reports it.
    const hidesKey = rest.some((line) => /^\s*[A-Za-z][\w-]*:(?:\s|$)/.test(line));
    if (isBlock || hidesKey || needsNoQuotes(value, yaml)) continue;
    if (/^["']/.test(value) && !value.includes(value.charAt(0), 1)) continue;
    const text = [first, ...rest]
      .map((line, offset) =>
        line.replace(END_COMMENT, (comment) => {
          // An article's nested keys are those of its advisory and its tables.
          checkEndComment(comment, key, isArticle && lead !== '', start + offset + 1, report);
          return '';
        }),
      )
      .join('\n')
      .trimEnd();
    const inner = /^(["'])(.*)\1$/s.exec(text)?.[2];
    const kept = inner !== undefined && !/(?:^|\s)["']|["'](?:\s|$)/.test(inner) ? inner : text;
    lines.splice(start, index - start + 1, ...(head + inQuotes(kept)).split('\n'));
  }
  return lines.join('\n');
}
