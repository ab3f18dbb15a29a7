import { formatDay } from '../calendar/day';
import type { Advisory } from './model';

interface Dated {
  date: string;
  updated: string | null;
  advisory: Pick<Advisory, 'revisions' | 'withdrawn'> | null;
}

interface Change {
  date: string;
  summary: string;
  /** False for a bare `updated` date, which does not say what changed. */
  isRevision: boolean;
}

const later = (a: string, b: string): string => (Date.parse(b) > Date.parse(a) ? b : a);

/** What happened to an article after it was published, oldest first. No change is dated before the one it follows. */
export function changesOf({ date, updated, advisory }: Dated): Change[] {
  const { revisions = [], withdrawn } = advisory ?? {};
  const changes: Change[] = [];
  for (const revision of [
    ...revisions,
    ...(withdrawn ? [{ date: withdrawn.date, summary: `Withdrawn: ${withdrawn.reason}` }] : []),
  ]) {
    changes.push({ ...revision, date: later(changes.at(-1)?.date ?? date, revision.date), isRevision: true });
  }
  if (updated && later(date, updated) !== date && !changes.some((change) => change.date === updated)) {
    changes.push({ date: updated, summary: 'Updated.', isRevision: false });
  }
  return changes.sort((a, b) => Date.parse(a.date) - Date.parse(b.date));
}

/** When an article last changed. Never before it was published. */
export function lastChange(article: Dated): string {
  return changesOf(article).at(-1)?.date ?? article.date;
}

/** The newest change among articles. Unlike the clock, it gives the same bytes on every build. */
export function newestChange(articles: Dated[]): string {
  return articles.map(lastChange).reduce(later, new Date(0).toISOString());
}

interface Preview {
  title: string;
  description: string;
}

/** What a card, a search result or a shared link says of an article. A withdrawn advisory's own words no longer hold. */
export function previewOf({ title, description, advisory }: Preview & Pick<Dated, 'advisory'>): Preview {
  if (!advisory?.withdrawn) return { title, description };
  const { date, reason } = advisory.withdrawn;
  return {
    title: `Withdrawn: ${title}`,
    description: `We withdrew this advisory on ${formatDay(date)}. ${reason}`,
  };
}
