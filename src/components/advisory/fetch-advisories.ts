import { ADVISORY_DATA_PATH, type DataArticle } from '../../inventory/data';

let fetched: Promise<DataArticle[]> | undefined;

/** Fetches the whole file, so the request says nothing of what the reader runs. A failure is tried again next time. */
export function fetchAdvisories(): Promise<DataArticle[]> {
  fetched ??= fetch(ADVISORY_DATA_PATH, { cache: 'no-cache' })
    .then((response) => response.json() as Promise<DataArticle[]>)
    .catch((error: unknown) => {
      fetched = undefined;
      throw error;
    });
  return fetched;
}
