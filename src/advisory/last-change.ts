import type { AdvisoryArticle } from './types';

type Dates = Pick<AdvisoryArticle, 'date' | 'updated'>;

/** When an article last changed. Never before it was published. */
export function lastChange({ date, updated }: Dates): string {
  return updated && Date.parse(updated) > Date.parse(date) ? updated : date;
}

/** The newest change among articles. Unlike the clock, it gives the same bytes on every build. */
export function newestChange(articles: Dates[]): string {
  const newest = articles.reduce((time, article) => Math.max(time, Date.parse(lastChange(article))), 0);
  return new Date(newest).toISOString();
}
