import type { CreatePagesArgs } from 'gatsby';
import { inProject } from '../../pipeline/folders';
import type { LiveProps } from '../../site/live';
import type { PlannedPage } from '../../site/plan/planned-page';
import { fileHasQuery } from '../queries';

/** Runs a page's query at once, outside Gatsby's queue. Null until Gatsby has read the query from a new template. */
export async function pageProps(
  { graphql, store }: CreatePagesArgs,
  { template, context }: PlannedPage,
): Promise<LiveProps | null> {
  const file = inProject(`src/templates/${template}.tsx`);
  if (!fileHasQuery(file)) return { pageContext: context };
  const components = store.getState().components as Map<string, { query: string }>;
  const query = components.get(file.replaceAll('\\', '/'))?.query;
  if (!query) return null;
  const { data, errors } = await graphql<LiveProps['data']>(query, context);
  return errors ? null : { data, pageContext: context };
}
