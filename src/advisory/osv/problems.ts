import type { Statement } from '../model';
import type { RowProblem } from '../row-problems';
import { osvPackage } from './package';
import { osvRanges } from './ranges';

/** Scanners take what a record leaves out for safe, so the writer hears of it. An unread row has its own warning. */
export function osvProblems(row: Statement): RowProblem[] {
  if (row.status === 'unread' || !osvPackage(row.product.purl) || osvRanges(row, [row]).isWhole) return [];
  return [
    {
      key: 'affected',
      cause: `OSV cannot state all of "${row.affected}" of ${row.device}, so scanners will miss some versions.`,
      fix: 'Start each range with ">=" at the first affected release, and end it at a release.',
      isCertain: false,
    },
  ];
}
