/** Where the index and its script are served. */
export const SEARCH_FOLDER = '/search-index/';
export const SEARCH_ROUTE = '/search';

export function searchAddress(query: string): string {
  return query ? `${SEARCH_ROUTE}?${new URLSearchParams({ q: query })}` : SEARCH_ROUTE;
}
