import type { Severity } from '../advisory/model';
import type { Picture } from '../pipeline/markdown/tree';

export const PAGE_SIZE = 12;
export const SEARCH_INDEX_PATH = '/blog/search-index.json';

/** An article as a list shows it. */
export interface Card {
  route: string;
  title: string;
  description: string;
  date: string;
  categories: string[];
  cves: string[];
  severity: Severity | null;
  foundByUs: boolean;
  picture: Picture;
}

export interface Filters {
  query: string;
  /** Empty for all categories. */
  category: string;
  page: number;
}

/** Spellings of a category that differ only in case, spacing or apostrophe share a key. */
export function categoryKey(name: string): string {
  return name
    .normalize('NFC')
    .toLowerCase()
    .replace(/['’‘ʼ`´]/g, '')
    .replace(/\s+/g, ' ');
}

export function pageRoute(page: number): string {
  return page === 1 ? '/blog' : `/blog/page/${page}`;
}

export function isListRoute(pathname: string): boolean {
  return /^\/blog(?:\/page\/\d+)?\/?$/.test(pathname);
}

export function isFiltered({ query, category }: Filters): boolean {
  return query.trim() !== '' || category !== '';
}

export function toAddress({ query, category, page }: Filters): string {
  if (query === '' && category === '') return pageRoute(page);
  const values = { category, q: query, page: page > 1 ? String(page) : '' };
  return `/blog?${new URLSearchParams(Object.entries(values).filter(([, value]) => value)).toString()}`;
}

export function fromAddress({ pathname, search }: { pathname: string; search: string }): Filters {
  const params = new URLSearchParams(search);
  const category = params.get('category') ?? '';
  const page = Number(params.get('page') ?? /\/page\/(\d+)/.exec(pathname)?.[1]);
  return {
    query: params.get('q') ?? '',
    category: category === 'all' ? '' : category,
    page: Number.isSafeInteger(page) && page > 0 ? page : 1,
  };
}

/** A range of two round the current page and a margin of one at each end. Null stands for a gap. */
export function pagerItems(current: number, count: number): (number | null)[] {
  const isNear = (page: number): boolean => page === 1 || page === count || Math.abs(page - current) <= 1;
  // A gap of a single page would take as much room as the page.
  const isShown = (page: number): boolean => isNear(page) || (isNear(page - 1) && isNear(page + 1));
  return Array.from({ length: count }, (_, index) => index + 1).flatMap((page) =>
    isShown(page) ? [page] : isShown(page - 1) ? [null] : [],
  );
}
