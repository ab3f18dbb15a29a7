import type { Rating, Severity } from './model';
import { compareNames } from './products';
import { scoreOf, SEVERITIES } from './severity';

export const FLAWS_PER_PAGE = 25;

/** As much of a flaw as the advisory list shows and searches, which keeps its data small. */
export interface FlawRow {
  /** The best-known id first. */
  ids: string[];
  title: string;
  route: string;
  date: string;
  vendor: string;
  /** The affected products, and their other names. */
  products: string[];
  productAliases: string[];
  severity: Severity | null;
  rating: Pick<Rating, 'version' | 'score'> | null;
  /** Null when no exploitation is known. The day is empty when the writer gave none. */
  exploited: { day: string } | null;
  foundByUs: boolean;
}

export const NOT_SCORED = 'Not scored';
export const EXPLOITED = 'Known exploited';
export const NOT_LISTED = 'Not listed';
export const FOUND_BY_US = 'Us';
export const SEVERITY_CHOICES = [...SEVERITIES, NOT_SCORED];

const exploitedSince = ({ exploited }: FlawRow): string => (exploited ? exploited.day || '0' : '');

export const ORDERS = {
  id: (a, b) => compareNames(a.ids[0] ?? '', b.ids[0] ?? ''),
  vendor: (a, b) => compareNames(a.vendor, b.vendor),
  severity: (a, b) => scoreOf(a) - scoreOf(b),
  exploited: (a, b) => compareNames(exploitedSince(a), exploitedSince(b)),
  date: (a, b) => Date.parse(a.date) - Date.parse(b.date),
} satisfies Record<string, (a: FlawRow, b: FlawRow) => number>;

export interface Sort {
  by: keyof typeof ORDERS;
  descending: boolean;
}

/** What the reader asked the list for. An empty filter lets everything through. */
export interface View {
  query: string;
  severity: string;
  vendor: string;
  exploited: string;
  foundBy: string;
  sort: Sort;
  page: number;
}

export function pageRoute(listRoute: string, page: number): string {
  return page === 1 ? listRoute : `${listRoute}/page/${page}`;
}

function paramsOf({ query, severity, vendor, exploited, foundBy, sort }: View): [string, string][] {
  const order = `${sort.descending ? '-' : ''}${sort.by}`;
  const values = {
    q: query,
    severity,
    vendor,
    exploited: exploited && (exploited === EXPLOITED ? 'yes' : 'no'),
    found: foundBy.toLowerCase(),
    sort: order === '-date' ? '' : order,
  };
  return Object.entries(values).filter(([, value]) => value);
}

/** Whether the view is one of the pages that are built: every flaw, newest first. */
export function isPlain(view: View): boolean {
  return paramsOf(view).length === 0;
}

export function toAddress(listRoute: string, view: View): string {
  if (isPlain(view)) return pageRoute(listRoute, view.page);
  const params = new URLSearchParams(paramsOf(view));
  if (view.page > 1) params.set('page', String(view.page));
  return `${listRoute}?${params.toString()}`;
}

/** A value that the list does not know is ignored, as it would otherwise hide every flaw. */
export function fromAddress({ pathname, search }: { pathname: string; search: string }): View {
  const params = new URLSearchParams(search);
  const get = (name: string): string => params.get(name) ?? '';
  const page = Number(params.get('page') ?? /\/page\/(\d+)\/?$/.exec(pathname)?.[1]);
  const by = get('sort').replace(/^-/, '');
  return {
    query: get('q'),
    severity: SEVERITY_CHOICES.find((name) => compareNames(name, get('severity')) === 0) ?? '',
    vendor: get('vendor'),
    exploited: get('exploited') === 'yes' ? EXPLOITED : get('exploited') === 'no' ? NOT_LISTED : '',
    foundBy: compareNames(get('found'), FOUND_BY_US) === 0 ? FOUND_BY_US : '',
    sort: Object.hasOwn(ORDERS, by)
      ? { by: by as Sort['by'], descending: by !== get('sort') }
      : { by: 'date', descending: true },
    page: Number.isSafeInteger(page) && page > 0 ? page : 1,
  };
}

/** The vendors in order, once each, whatever their letter case. */
export function vendorsOf(names: string[]): string[] {
  return [...new Set(names)]
    .sort(compareNames)
    .filter((vendor, index, all) => compareNames(vendor, all[index - 1] ?? '') !== 0);
}
