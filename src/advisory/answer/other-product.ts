/** Some products are told apart by their versions alone: 10.0.22631 is not Windows 11 24H2, nor is 13.0 macOS Monterey. */
import { isOnLine, lineOf } from '../../versions/lines';
import { buildLineOf } from '../../versions/vendor/fixes';
import type { Statement } from '../model';
import type { Verdict } from './types';
import { cannotTell } from './verdicts';

/** The line that each range is tied to, by its wildcard or by its end's numbering. */
function linesOf({ ranges, scheme }: Statement): (number[] | null)[] {
  return ranges.map(({ lower, upper }) =>
    scheme === 'vendor' ? (lineOf(lower) ?? buildLineOf(upper?.version ?? '')) : null,
  );
}

/** A doubt in place of the verdict, for a version that is off every line that the product's rows are tied to. */
export function doubtAboutProduct(
  version: string,
  verdict: Verdict,
  rows: Statement[],
  neighbours: Statement[],
): Verdict | null {
  // 22631.6060 is short for 10.0.22631.6060.
  const isOn = (line: number[] | null): boolean =>
    !!line &&
    (isOnLine(version, line) ||
      (line.length === 3 && version.startsWith(`${line[2]}.`) && !!buildLineOf(`${line.join('.')}.0`)));
  const lines = rows.flatMap(linesOf);
  if (lines.length === 0 || lines.some((line) => !line || isOn(line))) return null;
  const owner = neighbours.find(
    (row) => row.product.name !== rows[0]?.product.name && linesOf(row).some(isOn),
  );
  if (owner) return cannotTell('other-product', owner.device);
  // "Before 10.0.26100.6899" holds 10.0.22631.6060 only in name.
  const isOnlyInName = rows.every(
    ({ ranges, otherVersions }) => otherVersions !== 'affected' && ranges.every(({ lower }) => !lower),
  );
  return verdict.kind === 'affected' && isOnlyInName ? cannotTell('other-line', lines[0]?.join('.')) : null;
}
