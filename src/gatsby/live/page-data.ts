import type { NodePluginArgs } from 'gatsby';
import { enqueueFlush } from 'gatsby/dist/utils/page-data';

interface State {
  pendingPageDataWrites: { pagePaths: Set<string> };
  queries: { trackedQueries: Map<string, { dirty: number }> };
}

/** When a query ends while Gatsby is writing other pages' data, it forgets to write this one's, and the page never loads. */
export function writeForgottenPageData({ store }: NodePluginArgs): void {
  const { pendingPageDataWrites, queries } = store.getState() as State;
  const isReady = (route: string): boolean => queries.trackedQueries.get(route)?.dirty === 0;
  if ([...pendingPageDataWrites.pagePaths].some(isReady)) enqueueFlush();
}
