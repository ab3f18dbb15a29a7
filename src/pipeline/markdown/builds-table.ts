import type { Findings, Statement } from '../../advisory/model';
import { compareNames, productsIn, statementsFor } from '../../advisory/products';
import { counted } from '../../text/counted';

/** A cell's text, then its small print. */
export type Lines = [string, ...(string | null)[]];

const plainBuild = ({ fixes, condition }: Statement): string | undefined =>
  !condition && fixes.length === 1 && /^[\d.]+$/.test(fixes[0] ?? '') ? fixes[0] : undefined;

/** For a month of updates: each product once, with its latest fixed build, which has the fixes of the earlier ones. */
export function buildRows({ advisory, affected }: Findings): Lines[][] {
  return productsIn(affected).flatMap(({ name }) => {
    const rows = statementsFor(name, affected);
    const latest = rows
      .flatMap((row) => plainBuild(row) ?? [])
      .sort(compareNames)
      .at(-1);
    const open = rows.filter(({ status }) => status !== 'not-affected');
    const count = open.some(({ flaws }) => flaws.length === 0)
      ? advisory?.vulnerabilities.length
      : new Set(open.flatMap(({ flaws }) => flaws)).size;
    const shown = rows.filter(
      (row) => !plainBuild(row) || row === rows.find((each) => plainBuild(each) === latest),
    );
    return shown.map((row, index): Lines[] => [
      [name, index === 0 && count !== undefined ? counted(count, 'flaw') : null],
      [
        row.status === 'not-affected' ? 'Not affected' : row.fixed || 'No fix is named',
        row.condition && `When ${row.condition}`,
      ],
      // "KB1 on Windows 10; KB2 on Windows 11" is too long for a cell's main line.
      row.update?.includes(' on ') ? ['', ...row.update.split('; ')] : [row.update ?? ''],
    ]);
  });
}
