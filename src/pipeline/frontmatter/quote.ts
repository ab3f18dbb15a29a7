import type { Report } from '../diagnostic';

const KEY_LINE = /^([ \u00a0]*(?:-[ \u00a0]+)?)([A-Za-z][\w-]*) *:(\s*)(.*)$/;
const BLOCK_SCALAR = /^[|>][+\-\d]{0,2}\s*(?:#.*)?$/;
const QUOTED = /^(?:"(?:[^"\\]|\\["\\/nt\n]|\\u[\da-fA-F]{4})*"|'(?:[^']|'')*')\s*(?:#.*)?$/;
/** In double quotes, YAML would read its `\n` or `\t` as white space. */
const WINDOWS_PATH = /^".*\b[A-Za-z]:\\[nt]/;
/** In a one-line row, a value that starts with `>`. */
const LOWER_BOUND = /^( *- *\{[^'"\n]*?: )(>[^,{}'\n]*)/gm;

function indentOf(line: string): number {
  return line.search(/\S|$/);
}

/** The last line of the value that starts at `start`, which runs on while lines are indented past its key. */
function valueEnd(lines: string[], start: number, keyColumn: number): number {
  let end = start;
  for (let next = start + 1; next < lines.length; next++) {
    const line = lines[next] ?? '';
    if (line.trim() === '') continue;
    if (indentOf(line) <= keyColumn) break;
    end = next;
  }
  return end;
}

function isAnchorOrAlias(value: string, yaml: string): boolean {
  const [, sigil, name] = /^([&*])([\w-]+)(?:\s|$)/.exec(value) ?? [];
  return name !== undefined && yaml.includes((sigil === '&' ? '*' : '&') + name);
}

/**
 * Quotes the text values that YAML would refuse or cut short, such as `CVE-1: flaw #2` and `>= 3.0`.
 * No line moves. `isText` says whether a key holds text; a key like `affected` does so only in a row.
 */
export function quoteText(
  yaml: string,
  isText: (key: string, nested: boolean) => boolean,
  report: Report,
): string {
  const lines = yaml
    .replace(/^\t+/gm, (tabs) => '  '.repeat(tabs.length))
    .replace(LOWER_BOUND, "$1'$2'")
    .split('\n');
  for (let index = 0; index < lines.length; index++) {
    const [, lead = '', key, gap, first] = KEY_LINE.exec(lines[index] ?? '') ?? [];
    if (key === undefined || first === undefined || (lead !== '' && gap === '' && first !== '')) continue;
    const head = `${lead.replaceAll('\u00a0', ' ')}${key}: `;
    lines[index] = head + first;
    if (first === '' || /^#(?:\s|$)/.test(first)) continue;
    const start = index;
    const isBlock = BLOCK_SCALAR.test(first);
    if (!isBlock && !isText(key, lead !== '')) continue;
    index = valueEnd(lines, start, lead.length);
    const rest = lines.slice(start + 1, index + 1);
    const value = [first, ...rest].join('\n').trimEnd();
    // A key indented too far is YAML's to report, not more text.
    const hidesKey = rest.some((line) => /^\s*[A-Za-z][\w-]*:(?:\s|$)/.test(line));
    if (
      isBlock ||
      hidesKey ||
      (QUOTED.test(value) && !WINDOWS_PATH.test(value)) ||
      isAnchorOrAlias(value, yaml)
    )
      continue;
    if (/^["']/.test(value) && !value.includes(value.charAt(0), 1)) continue;
    const text = value.replace(/[ \t]+#(?:[ \t].*)?$/gm, (comment) => {
      const cause = `The text from "#" on was read as a comment, and left out of "${key}".`;
      if (!/^\s{2}/.test(comment)) report.warn(start + 1, cause, 'To keep it, put the value in quotes.');
      return '';
    });
    const inner = /^(["'])(.*)\1$/s.exec(text)?.[2];
    const kept = inner !== undefined && !/(?:^|\s)["']|["'](?:\s|$)/.test(inner) ? inner : text;
    lines.splice(start, index - start + 1, ...`${head}'${kept.replaceAll("'", "''")}'`.split('\n'));
  }
  return lines.join('\n');
}
