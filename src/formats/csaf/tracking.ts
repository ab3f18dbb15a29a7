import { INDIA_OFFSET_MINUTES } from '../../calendar/day';
import { changesOf } from '../../advisory/history';
import type { AdvisoryArticle } from '../../advisory/model';
import { allCsafIds } from './address';
import { unlessEmpty } from '../unless-empty';

const MINUTE = 60_000;

/** In India's time, so that the document states the day, and the year, that its writer did. */
function localTime(instant: string): string {
  return new Date(Date.parse(instant) + INDIA_OFFSET_MINUTES * MINUTE).toISOString().replace('Z', '+05:30');
}

/**
 * Each revision is a major version. Only the latest `updated` date is known, so the minor version counts the
 * minutes from the revision before it: each later edit then raises it.
 */
function revisionHistory(article: AdvisoryArticle): { number: string; date: string; summary: string }[] {
  let [major, since] = [1, article.date];
  const changes = changesOf(article).map(({ date, summary, isRevision }) => {
    if (isRevision) [major, since] = [major + 1, date];
    const minor = Math.ceil((Date.parse(date) - Date.parse(since)) / MINUTE);
    return { number: `${major}.${minor}.0`, date: localTime(date), summary };
  });
  return [{ number: '1.0.0', date: localTime(article.date), summary: 'First published.' }, ...changes];
}

export function trackingOf(article: AdvisoryArticle, id: string): object {
  const history = revisionHistory(article);
  return {
    id,
    aliases: unlessEmpty(allCsafIds(article).filter((other) => other !== id)),
    status: 'final',
    version: history.at(-1)?.number,
    initial_release_date: history[0]?.date,
    current_release_date: history.at(-1)?.date,
    revision_history: history,
  };
}
