import { countBy, maxBy } from 'es-toolkit';
import Papa from 'papaparse';
import { isIdentifier } from './component';
import { readHeading } from './headings';
import { saysNothing } from './lines';
import { looksLikeVersion } from './versions';

/** Runs of spaces, as in the tables that commands print. */
export const ALIGNED = '  ';
const DELIMITERS = ['\t', ';', ',', '|', ALIGNED];
/** How far down the header may be, under titles and notes. */
const HEADER_LINES = 30;
const SAMPLE_LINES = 200;

export interface Layout {
  delimiter: string;
  /** Empty strings where the table has no header. */
  headers: string[];
  /** How many lines stand above the header, and above the first row. */
  headerAt: number;
  rowsAt: number;
}

/** A cell without what keeps it text in a spreadsheet: `="1.10"` or `'1.10`. */
export function cellText(cell: string): string {
  const text = cell.trim();
  return /^["'=]/.test(text) ? text.replace(/^=?"(.*)"$|^'(.*?)'?$/, '$1$2').trim() : text;
}

export function cellsOf(line: string, delimiter: string): string[] {
  if (delimiter === ALIGNED) return line.trim().split(/ {2,}/);
  return (Papa.parse<string[]>(line, { delimiter }).data[0] ?? []).map(cellText);
}

const isData = (cell: string): boolean => isIdentifier(cell) || /\d\.\d|^\d+$/.test(cell);

function layoutWith(delimiter: string, lines: string[]): (Layout & { score: number }) | null {
  const rows = lines.flatMap((line, index) =>
    // A header may start with "#", as the column of row numbers does.
    saysNothing(line.replace(/^#/, 'No'))
      ? []
      : [{ index, cells: cellsOf(line.slice(0, 20_000), delimiter), isComment: saysNothing(line) }],
  );
  const plain = rows.filter(({ isComment }) => !isComment);
  const widths = countBy(
    plain.filter(({ cells }) => cells.length > 1),
    ({ cells }) => cells.length,
  );
  const width = Number(maxBy(Object.keys(widths), (each) => widths[Number(each)] ?? 0));
  const regular = plain.filter(({ cells }) => cells.length === width);
  const isRegular =
    regular.length > 0 &&
    regular.length >= 0.7 * plain.filter(({ index }) => index >= (regular[0]?.index ?? 0)).length;

  const hintsOf = (cells: string[]): (string | undefined)[] =>
    cells.map((cell) => (cell.length > 80 ? undefined : readHeading(cell).hint));
  const headers = rows.filter(({ index, cells }) => {
    const hints = index < HEADER_LINES && !cells.some(isData) ? hintsOf(cells) : [];
    const has = (...wanted: string[]): boolean => hints.some((hint) => wanted.includes(hint ?? ''));
    return has('product', 'name', 'host') && has('version', 'identifier');
  });
  const header =
    headers.find(({ cells }) => cells.length === width) ?? headers.find(({ isComment }) => !isComment);
  if (header && (delimiter !== ALIGNED || (isRegular && header.cells.length === width)))
    return {
      delimiter,
      headers: header.cells,
      headerAt: header.index,
      rowsAt: header.index + 1,
      score: 1000 + header.cells.length,
    };
  if (!isRegular || delimiter === ALIGNED) return null;

  // With no header that we know, it is a table if a column holds versions. The row above the first one is its header.
  const start = regular.findIndex(({ cells }) => cells.some(isData));
  const above = regular[start - 1];
  const named = above && above.cells.filter(Boolean).length > 1 ? above : undefined;
  const versions = regular
    .map(({ cells }) => cells.findIndex(looksLikeVersion))
    .filter((index) => index >= 0);
  const hasVersions = versions.length >= 0.3 * (regular.length - start) && start >= 0;
  if (named && (hasVersions || hintsOf(named.cells).includes('product')))
    return { delimiter, headers: named.cells, headerAt: named.index, rowsAt: named.index + 1, score: width };
  // "Name, 1.2" is read as well by the line.
  if (!hasVersions || (width === 2 && !versions.includes(0))) return null;
  const rowsAt = regular[0]?.index ?? 0;
  return { delimiter, headers: Array<string>(width).fill(''), headerAt: rowsAt, rowsAt, score: width };
}

/** How the text is split into cells, or null when it is no table. */
export function findLayout(lines: string[]): Layout | null {
  const sample = lines.slice(0, SAMPLE_LINES);
  const layouts = DELIMITERS.filter((delimiter) => sample.some((line) => line.includes(delimiter))).flatMap(
    (delimiter) => layoutWith(delimiter, sample) ?? [],
  );
  return maxBy(layouts, ({ score }) => score) ?? null;
}
