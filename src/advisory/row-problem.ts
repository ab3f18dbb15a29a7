import type { AffectedRow } from './types';
import { compareVersions } from './versions/compare';
import { contradicts, parseFixes } from './versions/fixes';
import { parseRanges, type Range } from './versions/range';

function runsBackwards({ from, to }: Range): boolean {
  if (!from || !to) return false;
  const order = compareVersions(from.version, to.version);
  return order === 1 || (order === 0 && !(from.inclusive && to.inclusive));
}

/** How an `affected` row contradicts itself, if it does. Text that is not understood is left alone. */
export function rowProblem(row: AffectedRow): { cause: string; fix: string } | null {
  const ranges = parseRanges(row.affected) ?? [];
  if (ranges.some(runsBackwards)) {
    return {
      cause: `The affected range "${row.affected}" of ${row.device} runs backwards, so no version is in it.`,
      fix: 'Put the older version first.',
    };
  }
  // Beside a fix that ends the range, others inside it are backports to older lines.
  const fixes = parseFixes(row.fixed);
  if (fixes.length > 0 && fixes.every((fix) => ranges.some((range) => contradicts(fix, range)))) {
    return {
      cause: `The fixed version "${row.fixed}" of ${row.device} is inside its own affected range "${row.affected}".`,
      fix: `Correct the fixed version, or end the range with "before ${fixes.at(-1)?.text}".`,
    };
  }
  return null;
}
