import type { Advisory, Statement, Vulnerability } from './model';
import { scoreOf } from './severity';

export const CVE_ID = /^CVE-(?:1999|2\d{3})-(?:\d{4}|[1-9]\d{4,18})$/;

type Named = Pick<Vulnerability, 'id' | 'cve' | 'aliases'>;

/** Every name of a flaw, once each: its id, its CVE id and its aliases. */
export function idsOf({ id, cve, aliases }: Named): string[] {
  return [...new Set([id, cve ?? id, ...aliases])];
}

/** The name that readers know best. */
export function labelOf({ id, cve }: Pick<Vulnerability, 'id' | 'cve'>): string {
  return cve ?? id;
}

export function statementsAbout<Row extends Pick<Statement, 'flaws'>>(
  flaw: Pick<Vulnerability, 'id'>,
  statements: Row[],
): Row[] {
  return statements.filter(({ flaws }) => flaws.length === 0 || flaws.includes(flaw.id));
}

type Evidence = Pick<Vulnerability, 'kevAdded' | 'exploited' | 'ransomware' | 'cisaExploitation'>;

export function isExploited({ kevAdded, exploited, ransomware, cisaExploitation }: Evidence): boolean {
  return kevAdded !== null || exploited !== null || ransomware || cisaExploitation === 'active';
}

/** For sorting: any exploited flaw counts for more than the highest score. */
export function urgencyOf(flaw: Vulnerability): number {
  return scoreOf(flaw) + (isExploited(flaw) ? 100 : 0);
}

export function worstFlawsFirst(flaws: Vulnerability[]): Vulnerability[] {
  return flaws.toSorted((a, b) => urgencyOf(b) - urgencyOf(a));
}

/**
 * The flaw's own patch link, or else the advisory's, unless the flaw is another vendor's. Where the advisory's link is
 * only the vendor's page about the whole advisory, the flaw's own page is the better one.
 */
export function patchLinkOf(flaw: Vulnerability, advisory: Advisory): string | null {
  if (flaw.patchLink) return flaw.patchLink;
  if (flaw.vendor && flaw.vendor !== advisory.vendor) return null;
  const isAnothersPage = flaw.link && advisory.patchLink === advisory.vendorLink;
  return isAnothersPage && advisory.patchLink ? flaw.link : advisory.patchLink;
}
