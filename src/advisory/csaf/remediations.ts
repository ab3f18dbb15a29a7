import { isPatchAdvice, parseFixes } from '../versions/fixes';
import type { Product } from './products';

interface Remedy {
  category: 'vendor_fix' | 'mitigation' | 'none_available';
  details: string;
}

function remedyFor(fixed: string, action: string | null, hasPatch: boolean): Remedy | null {
  const fixes = parseFixes(fixed).map(({ text }) => text);
  if (fixes.length > 0) return { category: 'vendor_fix', details: `Move to ${fixes.join(' or ')}.` };
  if (/^(?:none|no (?:fix|patch))\b/i.test(fixed)) return { category: 'none_available', details: fixed };
  const details = fixed || action || (hasPatch ? 'Apply the vendor’s patch.' : null);
  if (!details) return null;
  return { category: hasPatch || isPatchAdvice(details) ? 'vendor_fix' : 'mitigation', details };
}

/** One remediation for each distinct `fixed` text among the affected products. */
export function remediations(
  affected: Product[],
  action: string | null,
  patchUrl: string | undefined,
): object[] {
  return [...new Set(affected.map(({ remedy }) => remedy))].flatMap((fixed) => {
    const remedy = remedyFor(fixed, action, patchUrl !== undefined);
    const ids = affected.filter((product) => product.remedy === fixed).map(({ id }) => id);
    return remedy ? [{ ...remedy, product_ids: ids, url: patchUrl }] : [];
  });
}
