import { compareNames } from './products';
import type { Advisory, AdvisoryArticle, Rating, Vulnerability } from './types';

/** As much of a flaw and its article as the advisory list shows, which keeps that page's data small. */
type ListedFlaw = Pick<Vulnerability, 'cve' | 'title' | 'kevAdded'> & {
  rating: Pick<Rating, 'version' | 'score' | 'severity'> | null;
};
export type ListedArticle = Pick<AdvisoryArticle, 'route' | 'title' | 'date' | 'affected'> & {
  advisory: (Pick<Advisory, 'vendor' | 'action'> & { vulnerabilities: ListedFlaw[] }) | null;
};

export interface FlawRow extends ListedFlaw {
  title: string;
  route: string;
  date: string;
  vendor: string;
}

/** An empty value lets everything through. */
export interface Filters {
  severity: string;
  vendor: string;
  exploited: string;
}

export interface Sort {
  by: 'cve' | 'vendor' | 'score' | 'kevAdded' | 'date';
  descending: boolean;
}

export const NOT_SCORED = 'Not scored';
export const EXPLOITED = 'Known exploited';
export const NOT_LISTED = 'Not listed';

/** One entry for each flaw of each advisory. */
export function entriesOf(articles: ListedArticle[]): FlawRow[] {
  return articles.flatMap(({ route, title, date, advisory }) =>
    advisory
      ? advisory.vulnerabilities.map((flaw) => ({
          ...flaw,
          title: flaw.title ?? title,
          route,
          date,
          vendor: advisory.vendor ?? '',
        }))
      : [],
  );
}

/** The vendors in order, once each, whatever their letter case. */
export function vendorsOf(entries: FlawRow[]): string[] {
  return entries
    .map(({ vendor }) => vendor)
    .sort(compareNames)
    .filter((vendor, index, all) => compareNames(vendor, all[index - 1] ?? '') !== 0);
}

export function filterEntries(entries: FlawRow[], { severity, vendor, exploited }: Filters): FlawRow[] {
  return entries.filter(
    (entry) =>
      (!severity || severity === (entry.rating?.severity ?? NOT_SCORED)) &&
      (!vendor || compareNames(vendor, entry.vendor) === 0) &&
      (!exploited || exploited === (entry.kevAdded ? EXPLOITED : NOT_LISTED)),
  );
}

export function sortEntries(entries: FlawRow[], { by, descending }: Sort): FlawRow[] {
  const compare = (a: FlawRow, b: FlawRow): number =>
    by === 'score'
      ? (a.rating?.score ?? -1) - (b.rating?.score ?? -1)
      : compareNames(a[by] ?? '', b[by] ?? '');
  return [...entries].sort((a, b) => (descending ? compare(b, a) : compare(a, b)));
}
