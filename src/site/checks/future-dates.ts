import { isoDay } from '../../calendar/day';
import { createReport, type Diagnostic } from '../../pipeline/diagnostic';
import { lineOfValue, type Outline } from '../../pipeline/document';
import { setValue } from '../../pipeline/edits/keys';
import type { Folders } from '../../pipeline/folders';
import { keyOf } from '../../pipeline/frontmatter/fields';

/**
 * Only an article's own `date` schedules anything. Any other date in the future would go out today, and date the feeds.
 * The answer depends on the day, so it is not a part of the file's own check, whose result is cached.
 */
export function checkFutureDates(outlines: Outline[], folders: Folders, now: Date): Diagnostic[] {
  const today = isoDay(now.toISOString());
  return outlines.flatMap(({ file, meta }) => {
    if (meta?.kind !== 'article' || new Date(meta.date) > now) return [];
    const { revisions = [], withdrawn } = meta.advisory ?? {};
    const dates = [
      { path: 'updated', what: 'update', date: meta.updated },
      ...revisions.map(({ date }, index) => ({
        path: `advisory.revisions[${index}].date`,
        what: 'revision',
        date,
      })),
      { path: 'advisory.withdrawn.date', what: 'withdrawal', date: withdrawn?.date },
    ];
    const report = createReport(file);
    for (const { path, what, date } of dates) {
      if (!date || isoDay(date) <= today) continue;
      report.error(
        lineOfValue(file, path, folders),
        `The ${what} is dated ${isoDay(date)}, in the future, but would be published today.`,
        `Correct the date, or add the ${what} on that day.`,
        setValue(keyOf(path), today),
      );
    }
    return report.diagnostics;
  });
}
