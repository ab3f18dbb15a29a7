import type { ReactElement } from 'react';
import { SiteLink } from '../common/SiteLink';
import { useSite } from '../layout/site';
import * as styles from './ContactForm.module.css';

const POLICY_ROUTE = '/privacy-policy';

export function PrivacyNote(): ReactElement {
  const hasPolicy = useSite().policies.some(({ route }) => route === POLICY_ROUTE);
  return (
    <p className={styles.privacy}>
      We use these details to answer your enquiry.
      {hasPolicy && (
        <>
          {' '}
          Read our <SiteLink href={POLICY_ROUTE}>privacy policy</SiteLink>.
        </>
      )}
    </p>
  );
}
