import { patchLinkOf } from '../../advisory/flaws';
import type { Advisory, Vulnerability } from '../../advisory/model';
import { groupsOf } from '../../text/groups-of';
import { optionalUri } from '../uri';
import type { Advice } from '../../versions/facts';
import type { NumberedLeaf } from './leaves';

const CATEGORIES = {
  'vendor-fix': 'vendor_fix',
  patch: 'vendor_fix',
  'no-fix-planned': 'no_fix_planned',
  'none-available': 'none_available',
  workaround: 'workaround',
  other: 'mitigation',
} as const satisfies Record<Advice['kind'], string>;

interface Remedy {
  category: (typeof CATEGORIES)[Advice['kind']];
  details: string;
}

/** For a product whose row says nothing. The advisory's action is a fix only if it speaks of one, or a patch is linked. */
function generalRemedies({ action, actionKind = 'other' }: Advisory, hasPatch: boolean): Remedy[] {
  if (!action) return hasPatch ? [{ category: 'vendor_fix', details: 'Apply the vendor’s patch.' }] : [];
  const isFix = hasPatch || CATEGORIES[actionKind] === 'vendor_fix';
  return [{ category: isFix ? 'vendor_fix' : 'mitigation', details: action }];
}

/** One remediation for each distinct thing to do, with the products that it helps. */
export function remediationsOf(
  flaw: Vulnerability,
  advisory: Advisory,
  affected: NumberedLeaf[],
  siteUrl: string,
): object[] {
  const patchUrl = optionalUri(patchLinkOf(flaw, advisory), siteUrl);
  const general = generalRemedies(advisory, patchUrl !== undefined);
  const remedies = affected.flatMap(({ id, remedy: { fixes = [], advice } = {} }) => {
    const own: Remedy[] = [];
    if (fixes.length > 0) own.push({ category: 'vendor_fix', details: `Move to ${fixes.join(' or ')}.` });
    if (advice) own.push({ category: CATEGORIES[advice.kind], details: advice.text });
    if (own.length === 0) own.push(...general);
    if (flaw.workaround) own.push({ category: 'workaround', details: flaw.workaround });
    return own.map((remedy) => ({ id, remedy }));
  });
  return groupsOf(remedies, ({ remedy }) => remedy).map((same) => ({
    ...same[0].remedy,
    product_ids: [...new Set(same.map(({ id }) => id))],
    url: same[0].remedy.category === 'vendor_fix' ? patchUrl : undefined,
  }));
}
