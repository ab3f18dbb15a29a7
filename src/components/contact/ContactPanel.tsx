import type { ReactElement } from 'react';
import type { BodyNode } from '../../pipeline/markdown/tree';
import { Prose } from '../body/Prose';
import { ContactDetails } from './ContactDetails';
import { ContactForm } from './ContactForm';
import * as styles from './ContactPanel.module.css';

export function ContactPanel({ intro }: { intro?: BodyNode[] }): ReactElement {
  return (
    <div className={styles.band}>
      <div className={`container ${styles.columns}`}>
        <ContactDetails />
        <div className={styles.card}>
          {intro && <Prose body={intro} />}
          <ContactForm />
        </div>
      </div>
    </div>
  );
}
