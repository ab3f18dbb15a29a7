import * as yup from 'yup';
import { rateVector, vectorProblem } from '../../advisory/cvss';
import { CVE_ID } from '../../advisory/flaws';
import type { Vulnerability } from '../../advisory/model';
import { severityNamed } from '../../advisory/severity';
import { quoted, type Problem } from '../diagnostic';
import { checked, day, failAll, flag, link, list, matching, optional } from './fields';
import { catalogueId, idKey, ownId } from './ids';

const ISO_DAY = /^\d{4}-\d\d-\d\d$/;

const vector = checked((typed) => {
  const problem = vectorProblem(typed);
  if (problem === null) return null;
  const cause = `The CVSS vector ${quoted(typed)} is malformed: ${problem.replace(/\.$/, '')}.`;
  return { cause, fix: 'Copy the whole vector from its source.' };
});

const flawFields = yup.object({
  cve: optional(catalogueId(CVE_ID, 'CVE', 'CVE-2025-4123')),
  id: optional(ownId),
  aliases: list(ownId),
  title: optional(),
  cwe: list(catalogueId(/^CWE-[1-9]\d{0,5}$/, 'CWE', 'CWE-79')),
  cvss: optional(vector),
  score: optional(matching(/^(?:10(?:\.0)?|\d(?:\.\d)?)$/, 'a score from 0 to 10', '7.6')),
  severity: optional(),
  scoredBy: optional(),
  kevAdded: optional(day),
  kevDue: optional(day),
  ransomware: flag(false),
  cisaExploitation: optional(matching(/^(?:none|poc|active)$/i, 'none, poc or active', 'active').lowercase()),
  cisaAssessed: optional(day),
  exploited: yup
    .object({ date: optional(day), source: optional(link) })
    .meta({ takesYesOrNo: true })
    .nullable()
    .default(null),
  vendor: optional(),
  link: optional(link),
  patchLink: optional(link),
  workaround: optional(),
  credits: list(yup.string()),
});

export type FlawFields = yup.InferType<typeof flawFields>;

function disagreements({ id, cve, cvss, score, kevAdded, kevDue }: FlawFields): [string, Problem][] {
  const found: [string, Problem][] = [];
  if (!id && !cve) {
    const fix = 'Add a line "cve: " with its value, or "id: " for a finding that has no CVE id yet.';
    found.push(['cve', { cause: '"cve" is missing or empty.', fix }]);
  }
  const computed = score && cvss && vectorProblem(cvss) === null ? rateVector(cvss).score : null;
  if (score && !cvss) {
    found.push([
      'score',
      { cause: 'A score is given with no vector.', fix: 'Add "cvss", or remove "score".' },
    ]);
  } else if (score && computed !== null && Number(score) !== computed) {
    const cause = `The typed score ${score} disagrees with its vector, which gives ${computed.toFixed(1)}.`;
    found.push(['score', { cause, fix: 'Correct the vector, or remove "score": it is computed.' }]);
  }
  if (kevDue && !kevAdded) {
    found.push(['kevDue', { cause: 'A KEV due date has no added date.', fix: 'Add "kevAdded".' }]);
  } else if (kevDue && kevAdded && ISO_DAY.test(kevDue) && ISO_DAY.test(kevAdded) && kevDue < kevAdded) {
    const cause = `The KEV due date ${kevDue} is before its added date ${kevAdded}.`;
    found.push(['kevDue', { cause, fix: "Check both against CISA's catalogue." }]);
  }
  return found;
}

export const flawSchema = flawFields.test('agrees', (flaw, context) => failAll(context, disagreements(flaw)));

export function toVulnerability(typed: FlawFields): Vulnerability {
  const { cvss, ...fields }: Omit<FlawFields, 'score'> & Partial<FlawFields> = typed;
  // The score was typed only to be checked against the vector.
  delete fields.score;
  const typedId = fields.id ?? fields.cve ?? '';
  const isCve = CVE_ID.test(idKey(typedId));
  const id = isCve ? idKey(typedId) : typedId;
  const rating = cvss ? rateVector(cvss) : null;
  const severity = rating?.severity ?? severityNamed(fields.severity ?? '');
  return {
    ...fields,
    id,
    cve: fields.cve ?? (isCve ? id : null),
    rating,
    severity,
    ransomware: fields.ransomware === true,
    cisaExploitation: fields.cisaExploitation as Vulnerability['cisaExploitation'],
  };
}
