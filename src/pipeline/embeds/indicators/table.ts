/** The line under a table's header. */
const RULE = /^[\s>|:]*-[\s|:-]*$/;
/** A bar that is neither escaped nor in backticks, or a tab, as a spreadsheet pastes it. */
const BETWEEN_CELLS = /(?<!\\)\|(?=(?:[^`]*`[^`]*`)*[^`]*$)|\t/;

/** Headers of the columns that hold indicators. The first of these that a table has decides. */
const VALUE_HEADERS = [
  /^(?:(?:indicator|ioc) )?values?$/,
  /^(?:indicator|ioc|observable|art[ei]fact)s?(?: of compromise)?$/,
  /^(?:c2 |file )?(?:(?:ip(?:v[46])?|e-?mail)(?: address)?|address|domain(?: name)?|hostname|url|(?:md5|sha-?\d+)(?: hash)?|hash)(?:e?s)?$/,
  /^(?:file(?: ?name)?|(?:file ?)?path|mutex|registry key)(?:e?s)?$/,
];

export function cellsOf(line: string): string[] {
  return line.split(BETWEEN_CELLS).map((cell) => cell.trim());
}

/** If the line is a table's header, the indexes of its columns of indicators, which may be none. */
export function valueColumns(line: string, nextLine = ''): number[] | null {
  const headers = cellsOf(line).map((cell) =>
    cell
      .toLowerCase()
      .replace(/[*`]|\(.*\)/g, '')
      .trim(),
  );
  const found = VALUE_HEADERS.map((pattern) =>
    headers.flatMap((header, index) => (pattern.test(header) ? index : [])),
  );
  const isRuled = RULE.test(nextLine) && nextLine.includes('|');
  // With no rule under it, "Domain | evil.example" is a row.
  const isNamed =
    headers.length > 1 &&
    headers.every((header) => /^[a-z ]*$/.test(header)) &&
    found.slice(0, 2).flat().length > 0;
  return isRuled || isNamed ? (found.find(({ length }) => length > 0) ?? []) : null;
}
