import { rateVector } from '../../src/advisory/cvss';
import type { Advisory, Statement, Vulnerability } from '../../src/advisory/model';
import { toStatement, type Row } from '../../src/advisory/statement';

export const CRITICAL = rateVector('CVSS:3.1/AV:N/AC:L/PR:N/UI:N/S:U/C:H/I:H/A:H');
export const HIGH_V4 = rateVector('CVSS:4.0/AV:N/AC:L/AT:N/PR:H/UI:N/VC:H/VI:H/VA:H/SC:N/SI:N/SA:N');

export function row(affected: string, fixed = '', device = 'Widget', more: Partial<Row> = {}): Statement {
  return toStatement({ device, affected, fixed, ...more });
}

export function flaw(fields: Partial<Vulnerability> = {}): Vulnerability {
  const unset = { title: null, rating: null, scoredBy: null, kevAdded: null, kevDue: null, link: null };
  const shared = { vendor: null, patchLink: null, workaround: null, exploited: null };
  const cisa = { ransomware: false, cisaExploitation: null, cisaAssessed: null };
  const { cve = 'CVE-2030-1000', rating } = fields;
  const derived = { id: cve ?? '', cve, severity: rating?.severity ?? null };
  return { ...derived, aliases: [], cwe: [], credits: [], ...unset, ...shared, ...cisa, ...fields };
}

export function advisory(fields: Partial<Advisory> = {}): Advisory {
  const unset = { id: null, revisions: [], withdrawn: null, action: null, vendorLink: null, patchLink: null };
  return {
    vendor: 'Acme',
    products: ['Widget'],
    foundByUs: false,
    vulnerabilities: [flaw()],
    ...unset,
    ...fields,
  };
}
