import Papa from 'papaparse';
import type { Unread } from './inventory';
import { VERDICT_NAMES, type Result } from './results';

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
];

/** What a spreadsheet would run as a formula, or turn into a number or a date, as it does 1.10 and 3-1. */
const NOT_LEFT_AS_TEXT = /^\s*[=+\-@]|^[\t\r]|^\d[\d.,:/e+-]*$/i;

/** Every result and every unread line. The byte order mark tells Excel that it is UTF-8. */
export function resultsCsv(results: Result[], unread: Unread[], origin: string): string {
  const data = [
    ...results.map(({ verdict, item, flaw, fixed, reason }) => [
      VERDICT_NAMES[verdict],
      item.label,
      item.version,
      item.line,
      flaw?.ids.join(' '),
      flaw?.title,
      flaw?.severity,
      flaw?.exploited ? 'Yes' : '',
      fixed,
      reason,
      flaw && origin + flaw.route,
    ]),
    ...unread.map(({ place, text, problem }) => [
      'Not read',
      text,
      '',
      place,
      '',
      '',
      '',
      '',
      '',
      problem,
      '',
    ]),
  ];
  return `\ufeff${Papa.unparse({ fields: COLUMNS, data }, { escapeFormulae: NOT_LEFT_AS_TEXT })}\r\n`;
}
