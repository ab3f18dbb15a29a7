import { unread, type ChosenRoles, type Column, type Entry } from '../inventory';
import type { FindMentions } from '../match/mentions';
import { readColumns } from './columns';
import { ALIGNED, type Layout } from './layout';
import { readLine } from './line';
import { readLines, saysNothing } from './lines';
import { productNamedIn } from './phrases';
import { profileOf } from './profiles';
import { rowReader } from './row';
import { rowsOf, type Row } from './split';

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
  const regular = rows.flatMap((row) => (isByLine(row) ? [] : [row.cells]));
  const columns = readColumns(
    headers.map((header, index) => profileOf(header, index, regular, findMentions)),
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

  // Above a header, a line with no version like 1.2 is a title.
  const titles = lines.slice(0, headerAt).map((text) => (hasHeader && !/\d\.\d|pkg:/.test(text) ? '' : text));
  const above = readLines(titles, '', findMentions).filter(
    (entry) => !hasHeader || 'label' in entry || entry.product,
  );
  // A first row such as "Grafana, latest" looks like a header.
  const inHeader = columns.flatMap(({ role, productInHeader, header }) =>
    role === 'product' && productInHeader === header
      ? [
          unread(
            `Line ${headerAt + 1}`,
            '',
            'It was taken for the header. Add a header row above it.',
            header,
          ),
        ]
      : [],
  );
  return {
    entries: [...above, ...inHeader, ...rows.flatMap(entriesOn)],
    columns: columns.map(({ header, index, role, isSearched }) => ({
      name: header || (rows.some(({ cells }) => cells[index]) ? `Column ${index + 1}` : ''),
      role: role === 'unused' && isSearched ? 'product' : role,
    })),
  };
}
