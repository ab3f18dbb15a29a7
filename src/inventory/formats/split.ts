import Papa from 'papaparse';
import { refuseManyItems, UnreadableInventory } from '../inventory';
import { ALIGNED, cellsOf, cellText, type Layout } from './layout';

export interface Row {
  line: number;
  cells: string[];
  hasStrayQuote?: boolean;
}

/** A table's rows, without the empty ones and repeats of the header. */
export function rowsOf(lines: string[], { delimiter, rowsAt, headers }: Layout): Row[] {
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
