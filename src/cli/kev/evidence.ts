import { groupBy, pickBy } from 'es-toolkit';
import { isExploited } from '../../advisory/flaws';
import type { Vulnerability } from '../../advisory/model';
import type { Catalogue } from './catalogue';
import type { Evidence } from './edit';

const EXPLOITED = 'Now known to be exploited';

/** Why a flaw's own dates stand, though the catalogue does not bear them out. */
export function reasonToKeep({ cve, kevAdded }: Vulnerability, { flaws, released }: Catalogue): string {
  if (kevAdded && kevAdded > released) return 'which is later than this catalogue';
  return kevAdded && !flaws.has(cve ?? '')
    ? 'but this catalogue does not list it. Check whether CISA removed it'
    : '';
}

/** The keys that the catalogue, or else the flaw's CVE record, would change. Evidence is only ever added. */
export function newEvidence(flaw: Vulnerability, catalogue: Catalogue, record: Evidence = {}): Evidence {
  const listed = reasonToKeep(flaw, catalogue) ? undefined : catalogue.flaws.get(flaw.cve ?? '');
  const { cisaExploitation: word, cisaAssessed } = record;
  // Beside other evidence of an attack, CISA's word would tell subscribers nothing.
  const isWordNew =
    !isExploited(flaw) && (word === 'active' || (word === 'poc' && flaw.cisaExploitation === 'none'));
  const found: Evidence = {
    kevAdded: flaw.kevAdded ?? record.kevAdded,
    ...listed,
    ...(isWordNew && { cisaExploitation: word, cisaAssessed }),
  };
  return pickBy(found, (value, key) => Boolean(value) && value !== flaw[key]);
}

function headlines(flaw: Vulnerability, evidence: Evidence): string[] {
  const isNewlyExploited = !isExploited(flaw) && isExploited({ ...flaw, ...evidence });
  const ransomware = evidence.ransomware ? ['Now known to be used by ransomware'] : [];
  if (isNewlyExploited) return [EXPLOITED, ...ransomware];
  if (evidence.kevAdded && !flaw.kevAdded)
    return ["Now in CISA's catalogue of exploited flaws", ...ransomware];
  if (evidence.kevAdded || evidence.kevDue)
    return ["Dates in CISA's catalogue brought up to date", ...ransomware];
  return evidence.cisaExploitation ? ['A proof of concept is now public'] : ransomware;
}

/** What a revision tells subscribers: "Now known to be exploited: CVE-2025-4123." */
export function summaryOf(changed: { flaw: Vulnerability; evidence: Evidence }[]): string {
  const told = changed.flatMap(({ flaw, evidence }) =>
    headlines(flaw, evidence).map((text) => ({ text, flaw })),
  );
  return Object.entries(groupBy(told, ({ text }) => text))
    .sort(([a], [b]) => Number(b === EXPLOITED) - Number(a === EXPLOITED))
    .map(([text, own]) => `${text}: ${own.map(({ flaw }) => flaw.cve).join(', ')}.`)
    .join(' ');
}
