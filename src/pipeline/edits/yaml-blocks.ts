// Writers' YAML is looser than any parser can print back, so it is edited line by line.

/** The indentation of a line, with the dash of a list item. */
export const leadOf = (line = ''): string => /^\s*(?:-(?:\s+|$))?/.exec(line)?.[0] ?? '';

const withoutTabs = (line: string): string => line.replace(/^\s+/, (gap) => gap.replaceAll('\t', '  '));
export const indentColumn = (line = ''): number => withoutTabs(line).search(/\S|$/);
export const keyColumn = (line = ''): number => leadOf(withoutTabs(line)).length;
export const isBlankOrComment = (line = ''): boolean => /^\s*(?:#|$)/.test(line);

function endOf(lines: string[], start: number, belongs: (line: string) => boolean): number {
  let end = start;
  for (const [index, line] of lines.entries()) {
    if (index <= start || isBlankOrComment(line)) continue;
    if (!belongs(line)) break;
    end = index;
  }
  return end;
}

/** The last line of the value of the key at `start`. A list's dashes may stand straight under their key. */
export function endOfKey(lines: string[], start: number): number {
  const column = keyColumn(lines[start]);
  const belongs = (line: string): boolean =>
    indentColumn(line) > column || (indentColumn(line) === column && /^\s*(?:-(?:\s|$)|[\]}])/.test(line));
  return endOf(lines, start, belongs);
}

/** The last line of the list item whose dash is at `start`. */
export function endOfItem(lines: string[], start: number): number {
  return endOf(lines, start, (line) => indentColumn(line) > indentColumn(lines[start]));
}

/** The lines of the key at `start`, without any dash before it. */
export function linesOfKey(lines: string[], start: number): string[] {
  const [first = '', ...rest] = lines.slice(start, endOfKey(lines, start) + 1);
  return [' '.repeat(keyColumn(first)) + first.slice(leadOf(first).length), ...rest];
}

/** Shifts a block sideways, so that its first line starts at `column`. */
export function indentedTo(column: number, block: string[]): string[] {
  const shift = column - indentColumn(block[0]);
  return block.map(
    (line) => line.trim() && ' '.repeat(Math.max(0, indentColumn(line) + shift)) + line.trimStart(),
  );
}

/** `lines` with `replacement` in place of the key at `start`. An item that has more keys keeps its dash. */
export function replaceKey(lines: string[], start: number, replacement: string[]): string[] {
  const end = endOfKey(lines, start);
  const lead = leadOf(lines[start]);
  const rest = lines.slice(end + 1);
  if (lead.includes('-') && endOfItem(lines, start) > end) {
    const next = rest.findIndex((line) => !isBlankOrComment(line));
    rest[next] = lead + rest[next]?.trimStart();
  }
  return [...lines.slice(0, start), ...replacement, ...rest];
}

export function asComments(block: string[]): string[] {
  const indent = ' '.repeat(indentColumn(block[0]));
  return indentedTo(0, block).map((line) => `${indent}# ${line}`.trimEnd());
}
