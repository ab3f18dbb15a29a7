import * as yup from 'yup';
import type { Problem } from '../diagnostic';
import { failAll, flag, instant, link, list, missing, optional, required } from './fields';
import { flawSchema, type FlawFields } from './flaw';
import { idKey, ownId } from './ids';

function repeats(flaws: FlawFields[]): [string, Problem][] {
  const seen = new Set<string>();
  return flaws.flatMap((flaw, index) => {
    const keys = (['cve', 'id'] as const).filter((key) => flaw[key]);
    const repeated = keys.find((key) => seen.has(idKey(flaw[key] ?? '')));
    for (const key of keys) seen.add(idKey(flaw[key] ?? ''));
    if (!repeated) return [];
    const problem = { cause: `${flaw[repeated]} is listed twice.`, fix: 'Merge the two entries.' };
    return [[`[${index}].${repeated}`, problem]];
  });
}

export const advisorySchema = yup.object({
  id: optional(ownId),
  vendor: optional().test('named', missing, (vendor, { parent }) => {
    const flaws = (parent as { vulnerabilities: FlawFields[] }).vulnerabilities;
    return !!vendor || (flaws.length > 0 && flaws.every((flaw) => flaw.vendor));
  }),
  products: list(yup.string()).test('named', missing, (products = [], { from }) => {
    const article = from?.[1]?.value as { affected?: unknown[] } | undefined;
    return products.length > 0 || !!article?.affected?.length;
  }),
  foundByUs: flag(false),
  action: optional(),
  vendorLink: optional(link),
  patchLink: optional(link),
  revisions: yup.array(yup.object({ date: required(instant()), summary: required() })).default([]),
  withdrawn: yup
    .object({ date: required(instant()), reason: required() })
    .meta({ takesYesOrNo: true })
    .nullable()
    .default(null),
  vulnerabilities: yup
    .array(flawSchema)
    .default([])
    .min(1, missing)
    .test('unique', (flaws, context) => failAll(context, repeats(flaws))),
});
