import type { Statement } from '../../advisory/model';
import type { RowProblem } from '../../advisory/row-problems';
import { osvPackage } from './package';
import { osvRanges } from './ranges';

/** Where a scanner would answer otherwise than the checker does. An unread row has its own warning. */
export function osvProblems(row: Statement, all: Statement[]): RowProblem[] {
  if (row.status === 'unread' || !osvPackage(row.product.purl)) return [];
  const samePackage = all.filter(({ product }) => product.purl === row.product.purl);
  const { ranges, isWhole } = osvRanges(row, samePackage);
  const warning = (cause: string, fix: string): RowProblem[] => [
    { key: 'affected', cause, fix, isCertain: false },
  ];
  if (!isWhole) {
    return warning(
      `OSV cannot state all of "${row.affected}" of ${row.device}, so scanners will miss some versions.`,
      'Start each range with ">=" at the first affected release, and end it at a release.',
    );
  }
  if (!ranges.some(({ events }) => events.some(({ limit }) => limit))) return [];
  return warning(
    `"${row.affected}" of ${row.device} ends at no fix, so some OSV scanners will report later versions too.`,
    'End the range with "<=" and the last affected release, or say in "unaffected" that later ones are safe.',
  );
}
