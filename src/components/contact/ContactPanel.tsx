import type { ReactElement } from 'react';
import { SCOPE_ROUTE } from '../../contact/routes';
import type { BodyNode } from '../../pipeline/markdown/tree';
import { Prose } from '../body/Prose';
import { SiteLink } from '../common/SiteLink';
import { useSite } from '../layout/site';
import { ContactDetails } from './ContactDetails';
import { ContactForm } from './ContactForm';
import * as styles from './ContactPanel.module.css';

export function ContactPanel({ intro }: { intro?: BodyNode[] }): ReactElement {
  const hasScope = useSite().pages.includes(SCOPE_ROUTE);
  return (
    <div className={styles.band}>
      <div className={`container ${styles.columns}`}>
        <ContactDetails />
        <div className={styles.card}>
          {intro && <Prose body={intro} />}
          {hasScope && (
            <p className={styles.scope}>
              Not sure what to write? <SiteLink href={SCOPE_ROUTE}>Start from our scoping questions</SiteLink>
              .
            </p>
          )}
          <ContactForm />
        </div>
      </div>
    </div>
  );
}
