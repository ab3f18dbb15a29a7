import type { Findings } from '../advisory/model';

export const INVENTORY_ROUTE = '/advisories/check';
export const ADVISORY_DATA_PATH = '/advisories/data.json';

/** As much of an article as a version check needs. */
export interface DataArticle extends Findings {
  route: string;
  title: string;
}

/** The articles that a check answers from. A withdrawn advisory accuses nothing, so it is not among them. */
export function advisoryData(articles: DataArticle[]): DataArticle[] {
  return articles
    .filter(({ advisory, affected }) => affected.length > 0 && !advisory?.withdrawn)
    .map(({ route, title, advisory, affected }) => ({ route, title, advisory, affected }));
}

let fetched: Promise<DataArticle[]> | undefined;

/** Fetches the whole file, so the request says nothing of what the reader runs. A failure is tried again next time. */
export function fetchAdvisoryData(): Promise<DataArticle[]> {
  fetched ??= fetch(ADVISORY_DATA_PATH, { cache: 'no-cache' })
    .then((response) => response.json() as Promise<DataArticle[]>)
    .catch((error: unknown) => {
      fetched = undefined;
      throw error;
    });
  return fetched;
}
