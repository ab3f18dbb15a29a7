import type { Advisory, Statement, Vulnerability } from './model';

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

/** The block's patch is not that of another vendor's flaw, nor, when it is just the block's page, of a flaw with its own. */
export function patchLinkOf(flaw: Vulnerability, advisory: Advisory): string | null {
  if (flaw.patchLink) return flaw.patchLink;
  if (flaw.vendor && flaw.vendor !== advisory.vendor) return null;
  const isAnothersPage = flaw.link && advisory.patchLink === advisory.vendorLink;
  return isAnothersPage && advisory.patchLink ? flaw.link : advisory.patchLink;
}
