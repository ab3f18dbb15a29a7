import type { ReactElement } from 'react';
import { ADVISORY_FEED_PATH, csafPath } from '../../advisory/links';
import { highestSeverity } from '../../advisory/severity';
import type { AdvisoryArticle } from '../../advisory/types';
import { SiteLink } from '../common/SiteLink';
import * as styles from './AdvisorySummary.module.css';
import { FlawSummary } from './FlawSummary';
import { SeverityBadge } from './SeverityBadge';

type Props = Pick<AdvisoryArticle, 'advisory' | 'route' | 'date'>;

export function AdvisorySummary({ advisory, route, date }: Props): ReactElement {
  const { vendor, products, action, vendorLink, patchLink, vulnerabilities } = advisory;
  const severity = highestSeverity(advisory);
  const vendorPage = vendorLink === patchLink ? null : vendorLink;
  return (
    <section className={styles.summary} aria-labelledby="advisorySummary">
      <div className={`on-dark ${styles.head}`}>
        <h2 id="advisorySummary">Advisory summary</h2>
        {severity && <SeverityBadge severity={severity} />}
        <p>
          {!vendor || products.every((product) => product.startsWith(vendor)) ? '' : `${vendor}: `}
          {products.join(', ')}
        </p>
      </div>
      {(action || patchLink || vendorPage) && (
        <div className={styles.action}>
          {action && (
            <p>
              <strong>What to do.</strong> {action}
            </p>
          )}
          {patchLink && <a href={patchLink}>Get the patch</a>}
          {vendorPage && <a href={vendorPage}>Vendor’s advisory</a>}
        </div>
      )}
      <ul className={styles.flaws}>
        {vulnerabilities.map((flaw) => (
          <FlawSummary key={flaw.cve} flaw={flaw} />
        ))}
      </ul>
      <p className={styles.formats}>
        <SiteLink href="/advisories">All advisories</SiteLink>{' '}
        <a href={csafPath({ route, date })}>CSAF document</a> <a href={ADVISORY_FEED_PATH}>Atom feed</a>
      </p>
    </section>
  );
}
