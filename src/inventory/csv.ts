import Papa from 'papaparse';
import type { Unread } from './inventory';
import type { Reply } from './replies';
import { repliesOn } from './result-replies';
import { SECTIONS, type Result } from './results';

const COLUMNS = [
  'Result',
  'Item',
  'Version',
  'Line',
  'Flaw',
  'Title',
  'Severity',
  'Known exploited',
  'Move to',
  'Detail',
  'Link',
  'Machine',
  'Read as',
] as const;

type Row = Partial<Record<(typeof COLUMNS)[number], string | number | null>>;

/** What a spreadsheet would run as a formula, or turn into a number or a date, as it does 1.10 and 3-1. */
const NOT_LEFT_AS_TEXT = /^\s*[=+\-@]|^[\t\r]|^\d[\d.,:/e+-]*$/i;

function cellsOf(reply: Reply, origin: string): Row {
  const { kind, headline, paragraphs, flaws } = reply;
  const name = headline === SECTIONS.withdrawn ? headline : SECTIONS[kind];
  return {
    Result: name,
    Flaw: flaws?.labels.join(' '),
    Title: reply.title,
    Severity: flaws?.severity,
    'Known exploited': flaws?.isExploited ? 'Yes' : '',
    'Move to': reply.moveTo,
    Detail: [...(kind === 'affected' && headline !== name ? [`${headline}.`] : []), ...paragraphs].join(' '),
    Link: origin + reply.route,
    'Read as': reply.readAs,
  };
}

function rowsOf(result: Result, origin: string): Row[] {
  const { section, nearMisses, items } = result;
  const replies = repliesOn(result)
    // Whoever filters the file for "Not affected" must not find an item that may be affected.
    .filter(({ kind }) => kind !== 'not-affected' || section === kind)
    .map((reply) => cellsOf(reply, origin));
  const Detail = nearMisses.length > 0 ? `Did you mean ${nearMisses.join(' or ')}?` : '';
  return items.flatMap(({ label, version, otherVersions = [], line, host }) =>
    (replies.length > 0 ? replies : [{ Result: SECTIONS[section], Detail }]).map((cells) => ({
      ...cells,
      Item: label,
      Version: [version, ...otherVersions].join(' or '),
      Line: line,
      Machine: host,
    })),
  );
}

/**
 * A row for each unread line, and then for each item and advisory. It comes in pieces, as a fleet's could be longer
 * than a string may be. The byte order mark tells Excel that it is UTF-8.
 */
export function resultsCsv(results: Result[], unread: Unread[], origin: string): string[] {
  const print = (rows: Row[]): string =>
    rows.length === 0
      ? ''
      : `${Papa.unparse(rows, { columns: [...COLUMNS], header: false, escapeFormulae: NOT_LEFT_AS_TEXT })}\r\n`;
  const skipped = unread.map(({ place, text, problem, product }) => ({
    Result: 'Not read',
    Item: text || product,
    Line: place,
    Detail: problem,
  }));
  return [
    `\ufeff${COLUMNS.join()}\r\n`,
    print(skipped),
    ...results.map((result) => print(rowsOf(result, origin))),
  ];
}
