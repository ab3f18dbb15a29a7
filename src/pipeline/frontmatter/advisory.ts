import * as yup from 'yup';
import { rateVector, vectorProblem } from '../../advisory/cvss';
import { CVE_ID } from '../../advisory/import/record';
import type { Advisory } from '../../advisory/types';
import { quoted, type Problem } from '../diagnostic';
import { checked, day, failAll, link, list, matching, missing, optional, required } from './fields';

const ISO_DAY = /^\d{4}-\d\d-\d\d$/;

/** Ids pasted from a PDF or a word processor come with other dashes. */
function id(pattern: RegExp, what: string, example: string): yup.StringSchema {
  const tidy = (typed: string): string => typed.toUpperCase().replace(/[\u2010-\u2015]/g, '-');
  return checked((typed) =>
    pattern.test(tidy(typed))
      ? null
      : { cause: `${quoted(typed)} is not a ${what} id.`, fix: `Write it like ${example}.` },
  ).transform((typed: string | null) => typed && tidy(typed));
}

const vector = checked((typed) => {
  const problem = vectorProblem(typed);
  if (problem === null) return null;
  const cause = `The CVSS vector ${quoted(typed)} is malformed: ${problem.replace(/\.$/, '')}.`;
  return { cause, fix: 'Copy the whole vector from its source.' };
});

const flawFields = yup.object({
  cve: required(id(CVE_ID, 'CVE', 'CVE-2025-4123')),
  title: optional(),
  cwe: list(id(/^CWE-[1-9]\d{0,5}$/, 'CWE', 'CWE-79')),
  cvss: optional(vector),
  score: optional(matching(/^(?:10(?:\.0)?|\d(?:\.\d)?)$/, 'a score from 0 to 10', '7.6')),
  scoredBy: optional(),
  kevAdded: optional(day),
  kevDue: optional(day),
  link: optional(link),
});

function disagreements({
  cvss,
  score,
  kevAdded,
  kevDue,
}: yup.InferType<typeof flawFields>): [string, Problem][] {
  const found: [string, Problem][] = [];
  const computed = cvss && vectorProblem(cvss) === null ? rateVector(cvss).score : null;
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

function repeats(flaws: { cve: string }[]): [string, Problem][] {
  return flaws.flatMap(({ cve }, index): [string, Problem][] =>
    cve && flaws.findIndex((flaw) => flaw.cve === cve) < index
      ? [[`[${index}].cve`, { cause: `${cve} is listed twice.`, fix: 'Merge the two entries.' }]]
      : [],
  );
}

export const advisorySchema = yup.object({
  vendor: required(),
  products: list(yup.string()).min(1, missing),
  action: optional(),
  vendorLink: optional(link),
  patchLink: optional(link),
  vulnerabilities: yup
    .array(flawFields.test('agrees', (flaw, context) => failAll(context, disagreements(flaw))))
    .default([])
    .min(1, missing)
    .test('unique', (flaws, context) => failAll(context, repeats(flaws))),
});

export function toAdvisory(block: yup.InferType<typeof advisorySchema>): Advisory {
  const vulnerabilities = block.vulnerabilities.map(
    ({ cve, title, cwe, cvss, scoredBy, kevAdded, kevDue, link }) => {
      return { cve, title, cwe, rating: cvss ? rateVector(cvss) : null, scoredBy, kevAdded, kevDue, link };
    },
  );
  return { ...block, vulnerabilities };
}
