import { formatDay, isoDay } from '../calendar/day';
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
const plusSeconds = (date: string, seconds: number): string =>
  new Date(Date.parse(date) + seconds * 1000).toISOString();

/**
 * What happened to an article after it was published, oldest first. Tools notice only a later date, and writers often
 * give only a day. So an advisory published on 1 March and revised on 1 March is revised one second later.
 */
export function changesOf({ date, updated, advisory }: Dated): Change[] {
  const { revisions = [], withdrawn } = advisory ?? {};
  const changes: Change[] = [];
  for (const revision of [
    ...revisions,
    ...(withdrawn ? [{ date: withdrawn.date, summary: `Withdrawn: ${withdrawn.reason}` }] : []),
  ]) {
    const earliest = plusSeconds(changes.at(-1)?.date ?? date, 1);
    changes.push({ summary: revision.summary, date: later(earliest, revision.date), isRevision: true });
  }
  if (!updated) return changes;

  // Nothing says whether `updated` or a revision of the same day was typed last, so each must move the date.
  const sameDay = changes.filter((change) => isoDay(change.date) === isoDay(updated));
  const typed = later(plusSeconds(date, 1), updated);
  const moved = sameDay.reduce((last, change) => plusSeconds(later(last, change.date), 1), typed);
  changes.push({ date: moved, summary: 'Updated.', isRevision: false });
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
