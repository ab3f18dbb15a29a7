export const KEY_LINE = /^([ \u00a0]*(?:-[ \u00a0]+)?)([A-Za-z][\w-]*) *:(\s*)(.*)$/;
export const BLOCK_SCALAR = /^[|>][+\-\d]{0,2}\s*(?:#.*)?$/;
const QUOTED = /^(?:"(?:[^"\\]|\\["\\/nt\n]|\\u[\da-fA-F]{4})*"|'(?:[^']|'')*')\s*(?:#.*)?$/;
/** In double quotes, YAML would read its `\n` or `\t` as white space. */
const WINDOWS_PATH = /^".*\b[A-Za-z]:\\[nt]/;

/** What the schema says of a key: that it holds text, that it holds something else, or nothing. */
export type KeyLookup = (key: string, nested: boolean) => 'text' | 'other' | undefined;

/** `Title`, `redirect_from` and `cover-alt` are all known keys. */
export function foldKey(key: string): string {
  return key.toLowerCase().replace(/[\s_-]/g, '');
}

export function indentOf(line: string): number {
  return line.search(/\S|$/);
}

/** The last line of the value that starts at `start`, which runs on while lines are indented past its key. */
export function valueEnd(lines: string[], start: number, keyColumn: number): number {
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

/** Whether YAML reads the value as it was meant: it is in quotes, or is an anchor or an alias. */
export function needsNoQuotes(value: string, yaml: string): boolean {
  return (QUOTED.test(value) && !WINDOWS_PATH.test(value)) || isAnchorOrAlias(value, yaml);
}

export const inQuotes = (text: string): string => `'${text.replaceAll("'", "''")}'`;
