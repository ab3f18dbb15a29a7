import { pickBy, uniq } from 'es-toolkit';
import { changesBetween } from '../../advisory/compare';
import { rateVector } from '../../advisory/cvss';
import type { Statement } from '../../advisory/model';
import { compareNames, nameKey } from '../../advisory/products';
import { toStatement } from '../../advisory/statement';
import type { ImportedRecord } from '../../formats/draft/types';
import { SCHEMES } from '../../versions/schemes/all';
import type { Evidence } from '../kev/edit';
import { rowKeys } from '../new/print';
import type { Fetched } from './records';
import type { Facts, SourceRow } from './sources';

export type Score = Pick<Facts, 'cvss' | 'severity'>;

/** Base metrics alone count, in any order: a vector that only goes from `E:U` to `E:F` has the same score. */
export function isSameScore(a: Score, b: Score): boolean {
  const [first, second] = [a, b].map(({ cvss, severity }) =>
    cvss ? JSON.stringify({ ...rateVector(cvss), vector: '' }) : severity,
  );
  return first === second;
}

/** The fixed versions that `rows` name and `others` do not. */
export function fixesBeyond(rows: Statement[], others: Statement[]): string[] {
  const known = others.flatMap(({ fixes }) => fixes);
  const isKnown = (fix: string, { scheme }: Statement): boolean =>
    known.some(
      (each) =>
        each === fix ||
        ([each, fix].every((v) => SCHEMES[scheme].isValid(v)) && SCHEMES[scheme].compare(each, fix) === 0),
    );
  return uniq(rows.flatMap((row) => row.fixes.filter((fix) => !isKnown(fix, row))));
}

/** Whether two sets of rows give the same answers and fixes. Words that cannot be read must be the same words. */
export function saySame(a: Statement[], b: Statement[]): boolean {
  const words = (rows: Statement[]): string =>
    uniq(rows.flatMap(({ status, affected }) => (status === 'unread' ? [affected] : [])))
      .sort()
      .join('\n');
  return (
    words(a) === words(b) &&
    [fixesBeyond(a, b), fixesBeyond(b, a), changesBetween(a, b)].every((list) => list.length === 0)
  );
}

/** A product whose rows are only reordered or respelt keeps those last seen, so the file does not change. */
function rowsOf({ products }: ImportedRecord, seen: SourceRow[]): SourceRow[] {
  const rows = products.flatMap((product) =>
    product.rows.map(
      (row) =>
        pickBy(
          rowKeys({ ...row, flaws: [] }),
          (cell) => typeof cell === 'string' && cell !== '',
        ) as SourceRow,
    ),
  );
  const names = uniq(rows.map(({ device }) => nameKey(device))).sort(compareNames);
  return names.flatMap((name) => {
    const [old = [], current = []] = [seen, rows].map((all) =>
      all.filter(({ device }) => nameKey(device) === name),
    );
    const [was = [], now = []] = [old, current].map((own) => own.map((row) => toStatement(row)));
    return old.length > 0 && saySame(was, now) ? old : current;
  });
}

/** A record's facts today. Records lose a score or a KEV marker for a day, so what it lacks stays as last seen. */
export function factsOf(record: NonNullable<Fetched>, seen: Facts = { affected: [] }): Facts {
  if ('rejection' in record) return { ...seen, rejected: seen.rejected ?? record.rejection };
  const { rating, severity, kevAdded, cisaExploitation } = record.flaw;
  const score = { cvss: rating?.vector, severity: rating ? undefined : (severity ?? undefined) };
  const isScoreNew = (score.cvss || (score.severity && !seen.cvss)) && !isSameScore(score, seen);
  const rows = rowsOf(record, seen.affected);
  return {
    ...(isScoreNew ? score : { cvss: seen.cvss, severity: seen.severity }),
    kevAdded: seen.kevAdded ?? kevAdded ?? undefined,
    cisaExploitation: (['active', 'poc'] as const).find((word) =>
      [cisaExploitation, seen.cisaExploitation].includes(word),
    ),
    affected: rows.length > 0 ? rows : seen.affected,
  };
}

/** What a record newly says of exploitation. If a writer then removes it, it is not written again. */
export function evidenceIn(record: ImportedRecord, seen: Facts | undefined): Evidence {
  const { kevAdded, cisaExploitation, cisaAssessed } = record.flaw;
  return {
    ...(!seen?.kevAdded && { kevAdded }),
    ...(seen?.cisaExploitation !== cisaExploitation && { cisaExploitation, cisaAssessed }),
  };
}
