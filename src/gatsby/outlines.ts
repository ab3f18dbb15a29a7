import type { CreatePagesArgs } from 'gatsby';
import type { Outline } from '../pipeline/document';

/** The GraphQL type of what the site-wide checks and the plan of pages know of each file, refused ones included. */
export const OUTLINE_FIELDS = {
  file: 'String!',
  route: 'String!',
  meta: 'JSON',
  isPresumedDraft: 'Boolean',
  ids: '[String!]',
  text: 'String',
  references: 'JSON!',
  diagnostics: 'JSON!',
} satisfies Record<keyof Outline, string>;

const QUERY = `{ allContentOutline(sort: { file: ASC }) { nodes { ${Object.keys(OUTLINE_FIELDS).join(' ')} } } }`;

export async function queryOutlines({ graphql }: CreatePagesArgs): Promise<Outline[]> {
  const { data, errors } = await graphql<{ allContentOutline: { nodes: Outline[] } }>(QUERY);
  if (errors || !data) throw new Error(`The content could not be queried: ${errors}`);
  // GraphQL gives null for a field that is not set.
  return data.allContentOutline.nodes.map((outline) => ({
    ...outline,
    isPresumedDraft: outline.isPresumedDraft ?? undefined,
    text: outline.text ?? undefined,
  }));
}
