import Papa from 'papaparse';
import { refuseManyItems, unread, UnreadableInventory, type Entry } from '../inventory';
import { looksLikePurl } from '../purl';
import { readHeader, type Columns } from './columns';
import { readComponent } from './component';

const DELIMITERS = ['\t', ';', ',', '|'];
/** How far down the header may be, under titles and notes. */
const HEADER_LINES = 30;

/** A cell without what keeps it text in a spreadsheet: `="1.10"` or `'1.10`. */
const cellText = (cell: string): string =>
  cell
    .trim()
    .replace(/^=?"(.*)"$|^'(.*?)'?$/, '$1$2')
    .trim();

/** The cells of one line, split by each delimiter in turn. */
export function splitsOf(line: string): { delimiter: string; cells: string[] }[] {
  return DELIMITERS.filter((delimiter) => line.includes(delimiter)).map((delimiter) => ({
    delimiter,
    cells: Papa.parse<string[]>(line, { delimiter }).data[0]?.map(cellText) ?? [],
  }));
}

/** Empty lines, empty rows, rules, comments and Excel's note of its delimiter. */
export const saysNothing = (line: string): boolean => /^[\s,;|"'=+:-]*$|^\s*(#|\/\/|sep=.\s*$)/.test(line);

interface Header {
  index: number;
  delimiter: string;
  cells: string[];
  columns: Columns;
}

function findHeader(lines: string[]): Header | null {
  for (const [index, line] of lines.slice(0, HEADER_LINES).entries()) {
    const alone = { delimiter: ',', cells: [line] };
    for (const { delimiter, cells } of [...splitsOf(line), alone]) {
      const columns = readHeader(cells);
      if (columns) return { index, delimiter, cells, columns };
    }
  }
  return null;
}

function readRow(cells: string[], header: Header, line: number): Entry[] {
  const text = cells.join(header.delimiter);
  if (!/[\p{L}\d]/u.test(text)) return [];
  if (text === header.cells.join(header.delimiter)) return [];
  if (cells.slice(header.cells.length).some(Boolean)) {
    const problem = `It has more cells than the header. Put quotes around a cell that holds "${header.delimiter}".`;
    return [unread(`Line ${line}`, text, problem)];
  }
  const { name, version, purl, group } = header.columns;
  const component = { name: cells[name], version: cells[version], purl: cells[purl], group: cells[group] };
  if (!component.name && !component.purl) return [unread(`Line ${line}`, text, 'It names no product.')];
  const named = looksLikePurl(component.name ?? '') ? { name: '', purl: component.name } : {};
  return readComponent({ ...component, ...named }, `Line ${line}`, line);
}

/** Reads a CSV or TSV by its header row, or gives null when it has none. */
export function readTable(lines: string[]): Entry[] | null {
  const header = findHeader(lines);
  if (!header) return null;
  const entries: Entry[] = lines
    .slice(0, header.index)
    .flatMap((text, index) =>
      saysNothing(text) ? [] : [unread(`Line ${index + 1}`, text, 'It is above the header row.')],
    );
  let line = header.index + 2;
  Papa.parse<string[]>(lines.slice(header.index + 1).join('\n'), {
    delimiter: header.delimiter,
    newline: '\n',
    step({ data, errors }) {
      const lineCount = data.join('').split('\n').length;
      // A stray quote would take the rows after it into one cell, and they would go unchecked.
      if (errors.length > 0 && lineCount > 1) {
        throw new UnreadableInventory(`A quote on line ${line} is never closed. Close it, or remove it.`);
      }
      if (errors.length > 0)
        entries.push(unread(`Line ${line}`, lines[line - 1] ?? '', 'A quote is out of place.'));
      else entries.push(...readRow(data.map(cellText), header, line));
      refuseManyItems(entries.length - header.index);
      line += lineCount;
    },
  });
  return entries;
}
