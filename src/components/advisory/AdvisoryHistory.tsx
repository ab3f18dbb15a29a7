import type { ReactElement } from 'react';
import { changesOf } from '../../advisory/history';
import type { Advisory } from '../../advisory/model';
import { formatDay } from '../../calendar/day';
import * as styles from './AdvisoryHistory.module.css';

/** From the first release to the latest correction. An advisory that never changed has none. */
export function AdvisoryHistory({
  advisory,
  date,
}: {
  advisory: Advisory;
  date: string;
}): ReactElement | null {
  const changes = changesOf({ date, updated: null, advisory });
  if (changes.length === 0) return null;
  return (
    <section className={styles.history} aria-labelledby="advisoryHistory">
      <h2 id="advisoryHistory">History</h2>
      <ol>
        {[{ date, summary: 'First published.' }, ...changes].map((change, index) => (
          <li key={index}>
            <time dateTime={change.date}>{formatDay(change.date)}</time> {change.summary}
          </li>
        ))}
      </ol>
    </section>
  );
}
