import type { ReactElement } from 'react';
import { CompanyDetail } from '../common/CompanyDetail';
import * as styles from './ContactDetails.module.css';

const DETAILS = [
  ['Email', 'email'],
  ['Phone', 'phone'],
  ['Address', 'address'],
] as const;

export function ContactDetails(): ReactElement {
  return (
    <section className={`on-dark ${styles.details}`} aria-labelledby="contactDetails">
      <h2 id="contactDetails">Contact information</h2>
      <dl>
        {DETAILS.map(([label, field]) => (
          <div key={field}>
            <dt className="eyebrow">{label}</dt>
            <dd>
              <CompanyDetail field={field} />
            </dd>
          </div>
        ))}
      </dl>
    </section>
  );
}
