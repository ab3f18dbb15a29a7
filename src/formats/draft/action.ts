import type { Advisory } from '../../advisory/model';
import { listOf, unique } from './text';
import { UNNAMED_VENDOR, type Row } from './types';

const MAX_NAMED_FIXES = 4;

const fixesOf = ({ versions }: Row): string[] => (typeof versions === 'string' ? [] : versions.fixes);

/** What a reader should do, from the rows of each affected product. */
export function actionOf(products: Row[][], { vendor, vulnerabilities, withdrawn }: Advisory): string | null {
  if (withdrawn || products.length === 0) return null;
  const rows = products.flat();
  const fixes = products.map((own) => unique(own.flatMap(fixesOf)));
  const source = `${vendor && vendor !== UNNAMED_VENDOR ? vendor : 'the vendor'}’s advisory`;
  if (fixes.flat().length === 0) return `See ${source} for a fix or a workaround.`;
  if (rows.some((row) => fixesOf(row).length === 0))
    return `Update to the fixed version that is listed for your product and release. Where none is, see ${source}.`;
  // One flaw's fix may still have another flaw, and one platform's may be no fix on another.
  if (
    vulnerabilities.length > 1 ||
    rows.some(({ condition }) => condition) ||
    fixes.flat().length > MAX_NAMED_FIXES
  )
    return 'Update to the fixed version that is listed for your product and release.';
  const moves = products.map(([row], index) => `${row?.device} to ${listOf(fixes[index] ?? [], 'or')}`);
  const choice = fixes.some((own) => own.length > 1) ? ', whichever comes next after your version' : '';
  return `Update ${moves.join('; ')}${choice}.`;
}
