import type { ReactElement } from 'react';
import { CompanyDetail } from '../common/CompanyDetail';
import * as styles from './ContactForm.module.css';
import type { Phase } from './use-sending';

function bringIntoView(notice: HTMLElement | null): void {
  notice?.scrollIntoView({ block: 'nearest' });
}

/** What became of a message that is still in the form. Unlike the toast, it stays. */
export function OutcomeNotice({ phase }: { phase: Phase }): ReactElement {
  const mailLink = <CompanyDetail field="email" />;
  return (
    <div role="status">
      {phase === 'waiting' && <p className={styles.notice}>Waiting for the spam check to load.</p>}
      {phase === 'not-sent' && (
        <p ref={bringIntoView} className={styles.notice}>
          <strong>Your message was not sent.</strong> It is still here: try again, or write to {mailLink}.
        </p>
      )}
      {phase === 'unknown' && (
        <p ref={bringIntoView} className={styles.notice}>
          <strong>Your message may have arrived,</strong> but no confirmation came back. It is still here: you
          can send it again, or write to {mailLink}.
        </p>
      )}
    </div>
  );
}
