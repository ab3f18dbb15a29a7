import * as yup from 'yup';
import type { Findings } from '../../advisory/model';
import { isoDay } from '../../calendar/day';
import { advisorySchema } from './advisory';
import { authors } from './authors';
import * as field from './fields';
import { affectedSchema, timelineSchema } from './tables';

const { optional, required, list, image, link } = field;

const oldAddress = field
  .matching(/^\/?[\w~-][\w.~-]*(?:\/[\w~-][\w.~-]*)*\/?$/, 'an address on this site', '/blog/old-name')
  .meta({ refers: 'redirect' });

const common = {
  title: required(),
  description: required(),
  redirectFrom: list(oldAddress),
  draft: field.flag(false),
  pageTitle: optional(),
};
const hero = { heading: optional(), lead: optional() };
/** The questions that /scope asks about a service. Those in scope.mdx itself are asked of every visitor. */
const scopeQuestions = yup
  .array(
    yup.object({
      question: required(),
      example: optional(),
      choices: list(yup.string()),
      several: field.flag(false),
    }),
  )
  .default([]);

const article = yup
  .object({
    ...common,
    date: required(field.instant()),
    updated: optional(field.instant()),
    categories: list(yup.string()).min(1, field.missing),
    author: authors,
    cover: optional(image),
    coverAlt: optional(),
    icon: optional(image),
    button: field.flag(true),
    affected: affectedSchema,
    timeline: timelineSchema,
    advisory: advisorySchema.nullable().default(null),
  })
  .test('updated', ({ date, updated }, context) => {
    const bothRead = updated && [date, updated].every((value) => /^\d{4}-.*\.000Z$/.test(value));
    if (!bothRead || isoDay(updated) >= isoDay(date)) return true;
    return field.fail(
      context,
      { cause: '"updated" is before "date".', fix: 'Correct one of them.' },
      'updated',
    );
  });

const service = yup.object({
  ...common,
  ...hero,
  picture: optional(image),
  order: yup
    .number()
    .typeError(() => ({ cause: '"order" is not a number.', fix: 'Write it like 3.' }))
    .nullable()
    .default(null),
  icon: optional(field.icon),
  summary: optional(),
  partner: optional(link),
  related: list(link),
  scopeQuestions,
});

const policy = yup.object({ ...common, updated: optional(field.day), effective: optional(field.day) });

const page = yup.object({
  ...common,
  ...hero,
  eyebrow: optional(),
  picture: optional(image),
  scopeButton: field.flag(false),
  scopeQuestions,
  actions: yup
    .array(yup.object({ label: required(), href: link.defined(field.missing) }))
    .default([])
    .max(2, () => ({ cause: 'A hero has room for two actions.', fix: 'Remove the others.' })),
});

export const schemas = { article, service, policy, page };

export type ArticleFields = yup.InferType<typeof article>;
export type ArticleMeta = Omit<ArticleFields, keyof Findings> & Findings;
export type ServiceMeta = yup.InferType<typeof service>;
export type PolicyMeta = yup.InferType<typeof policy>;
export type PageMeta = yup.InferType<typeof page>;
