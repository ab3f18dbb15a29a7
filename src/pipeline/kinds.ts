import type { AnyObjectSchema, InferType } from 'yup';
import { schemas, type ArticleMeta } from './frontmatter/schemas';

interface KindRule {
  /** Where its files lie, under content/. */
  folder: string;
  /** What its addresses start with. */
  base: string[];
  frontmatter: AnyObjectSchema;
  /** The name of its nodes' type in GraphQL. */
  typeName: string;
}

/** Every kind of content file. Each is drawn by the template of the same name. */
export const KINDS = {
  article: { folder: 'blog', base: ['blog'], frontmatter: schemas.article, typeName: 'Article' },
  service: { folder: 'services', base: ['services'], frontmatter: schemas.service, typeName: 'Service' },
  policy: { folder: 'policies', base: [], frontmatter: schemas.policy, typeName: 'Policy' },
  page: { folder: 'pages', base: [], frontmatter: schemas.page, typeName: 'ContentPage' },
} satisfies Record<string, KindRule>;

export type Kind = keyof typeof KINDS;

export const KIND_NAMES = Object.keys(KINDS) as Kind[];

/** A file's checked frontmatter. An article's also holds the advisory model that is built from it. */
export type Meta = {
  [K in Kind]: { kind: K } & (K extends 'article'
    ? ArticleMeta
    : InferType<(typeof KINDS)[K]['frontmatter']>);
}[Kind];
