import { indentOf, inQuotes, KEY_LINE, needsNoQuotes, valueEnd, type KeyLookup } from './yaml-lines';

/** A row in braces, with what stands before and after it. */
const ROW = /^( *(?:- +)?(?:[\w-]+: *)?)(\{[^]*\})([ \t]*(?:#.*)?)$/;
const KEY = /^\s*([A-Za-z][\w-]*) *:(\s*)/;
/** A value in quotes or an inner row, which may hold commas of its own; or a comma. */
const VALUE_OR_COMMA =
  /:\s*(?:"(?:[^"\\]|\\[^])*"|'(?:[^']|'')*'|\{[^{}]*\}|\[\s*\{[^\]]*\])(?=\s*(?:,|$))|,/g;

/** Only a comma before a key ends a value, so `$1,000` and `>= 1.0, < 2.0` stay whole. */
function splitAtKeys(inside: string, lookUp: KeyLookup): string[] {
  const starts = [0];
  for (const { 0: token, index } of inside.matchAll(VALUE_OR_COMMA)) {
    const [, key, gap] = (token === ',' && KEY.exec(inside.slice(index + 1))) || [];
    if (key && (gap || lookUp(key, true))) starts.push(index + 1);
  }
  return starts.map((start, index) => inside.slice(start, (starts[index + 1] ?? inside.length + 1) - 1));
}

function quoteValue(value: string, key: string, yaml: string, lookUp: KeyLookup): string {
  const holdsText = lookUp(key, true) === 'text';
  if (!holdsText && /^\{[^]*\}$/.test(value)) return quoteRow(value, yaml, lookUp);
  const isList = !holdsText && value.startsWith('[');
  return value === '' || isList || needsNoQuotes(value, yaml) ? value : inQuotes(value);
}

/** A row with a key in quotes, as JSON has them, is left to YAML. */
function quoteRow(row: string, yaml: string, lookUp: KeyLookup): string {
  if (/[{,]\s*["'][\w-]+["']\s*:/.test(row)) return row;
  const pairs = splitAtKeys(row.slice(1, -1), lookUp).map((pair) => {
    const [head, key] = KEY.exec(pair) ?? [];
    if (!head || !key) return pair;
    const rest = pair.slice(head.length);
    const value = rest.trimEnd().replace(/,$/, '');
    return `${head} ${quoteValue(value, key, yaml, lookUp)}${rest.slice(value.length)}`;
  });
  return `{${pairs.join(',')}}`;
}

/**
 * Puts quotes round the values of rows such as `{ affected: >=1.0, fixed:2.1 }`, which YAML would refuse or
 * cut at a comma. No line moves. For rows of several lines, gives the index of each line after the first.
 */
export function quoteRows(lines: string[], lookUp: KeyLookup): Set<number> {
  const yaml = lines.join('\n');
  const furtherLines = new Set<number>();
  for (let index = 0; index < lines.length; index++) {
    const line = lines[index] ?? '';
    const [, lead = '', key = '', , first = ''] = KEY_LINE.exec(line) ?? [];
    // In `title: {x} is unsafe`, the braces are no row.
    if (first !== '' && lookUp(key, lead !== '') === 'text') index = valueEnd(lines, index, lead.length);
    else if (/^ *(?:- +)?(?:[\w-]+: *)?\{/.test(line)) {
      const end = /\}\s*(?:#.*)?$/.test(line) ? index : valueEnd(lines, index, indentOf(line));
      const [, before, row, after] = ROW.exec(lines.slice(index, end + 1).join('\n')) ?? [];
      if (!row || /\s#\s.*\n|\},\s*\{/.test(row)) continue;
      lines.splice(index, end - index + 1, ...`${before}${quoteRow(row, yaml, lookUp)}${after}`.split('\n'));
      while (index < end) furtherLines.add(++index);
    }
  }
  return furtherLines;
}
