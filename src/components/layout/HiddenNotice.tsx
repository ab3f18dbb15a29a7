import type { ReactElement } from 'react';
import { formatDay } from '../../calendar/day';
import type { FrameContext } from '../../site/plan/pages';
import * as styles from './HiddenNotice.module.css';

/** Tops a page that only a preview shows. */
export function HiddenNotice({ kind, until }: NonNullable<FrameContext['hidden']>): ReactElement {
  return (
    <p data-derived className={styles.notice}>
      <strong>{until ? `Scheduled for ${formatDay(until)}.` : 'Draft.'}</strong> This {kind} is not on the
      published site.
    </p>
  );
}
