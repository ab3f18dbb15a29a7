import Papa from 'papaparse';
import {
  refuseManyItems,
  unread,
  UnreadableInventory,
  type ChosenRoles,
  type Column,
  type Entry,
} from '../inventory';
import type { FindMentions } from '../match/mentions';
import { readColumns } from './columns';
import { ALIGNED, cellsOf, cellText, type Layout } from './layout';
import { readLine } from './line';
import { readLines, saysNothing } from './lines';
import { productNamedIn } from './phrases';
import { rowReader } from './row';

interface Row {
  line: number;
  cells: string[];
  hasStrayQuote?: boolean;
}

function rowsOf(lines: string[], { delimiter, rowsAt, headers }: Layout): Row[] {
  const rows: Row[] = [];
  const add = (row: Row): void => {
    const isHeaderAgain = row.cells.every((cell, index) => cell === (headers[index] ?? ''));
    if (!isHeaderAgain && row.cells.some((cell) => /[\p{L}\d]/u.test(cell))) refuseManyItems(rows.push(row));
  };
  let line = rowsAt + 1;
  if (delimiter === ALIGNED) {
    for (const text of lines.slice(rowsAt)) add({ line: line++, cells: cellsOf(text, delimiter) });
    return rows;
  }
  Papa.parse<string[]>(lines.slice(rowsAt).join('\n'), {
    delimiter,
    newline: '\n',
    step({ data, errors }) {
      const lineCount = data.some((cell) => cell.includes('\n')) ? data.join('').split('\n').length : 1;
      // A stray quote would take the rows after it into one cell, and they would go unchecked.
      if (errors.length > 0 && lineCount > 1) {
        throw new UnreadableInventory(`A quote on line ${line} is never closed. Close it, or remove it.`);
      }
      add({ line, cells: data.map(cellText), hasStrayQuote: errors.length > 0 });
      line += lineCount;
    },
  });
  return rows;
}

/** Reads a CSV, a TSV or a command's table. No cell of an unused column leaves this function. */
export function readTable(
  lines: string[],
  layout: Layout,
  findMentions: FindMentions,
  chosen: ChosenRoles,
): { entries: Entry[]; columns: Column[] } {
  const { headers, delimiter, headerAt } = layout;
  const hasHeader = headers.some(Boolean);
  const rows = rowsOf(lines, layout);
  // Without a header or a delimiter to go by, a row of another width has its cells in other places.
  const isByLine = ({ cells }: Row): boolean =>
    cells.length === 1 || ((delimiter === ALIGNED || !hasHeader) && cells.length !== headers.length);
  const columns = readColumns(
    headers,
    rows.flatMap((row) => (isByLine(row) ? [] : [row.cells])),
    findMentions,
    chosen,
  );
  const readRow = rowReader(columns, findMentions);
  const hostAt = columns.find(({ role }) => role === 'host')?.index ?? -1;

  function entriesOn(row: Row): Entry[] {
    const { cells, line, hasStrayQuote } = row;
    const place = `Line ${line}`;
    const text = lines[line - 1] ?? '';
    const skip = (problem: string): Entry[] => [
      unread(place, '', problem, productNamedIn(text, findMentions)),
    ];
    if ((isByLine(row) || !hasHeader) && saysNothing(text)) return [];
    if (isByLine(row))
      return readLine(text.trim(), place, findMentions).map((entry) =>
        'label' in entry ? { ...entry, line } : entry,
      );
    if (hasStrayQuote) return skip('A quote is out of place.');
    if (cells.length > headers.length && cells.slice(headers.length).some(Boolean))
      return skip(`It has more cells than the header. Put quotes around a cell that holds "${delimiter}".`);
    const host = cells[hostAt] || undefined;
    return readRow(cells, place).map((entry) =>
      'label' in entry ? Object.assign(entry, { line, host }) : entry,
    );
  }

  // What stands above the header is a title, unless a product and its version are there.
  const above = readLines(lines.slice(0, headerAt), '', findMentions).filter(
    (entry) =>
      'label' in entry && entry.version && (!hasHeader || entry.purl || findMentions(entry.label).length > 0),
  );
  return {
    entries: [...above, ...rows.flatMap(entriesOn)],
    columns: columns.map(({ header, index, role, isSearched }) => ({
      name: header || (rows.some(({ cells }) => cells[index]) ? `Column ${index + 1}` : ''),
      role: role === 'unused' && isSearched ? 'product' : role,
    })),
  };
}
