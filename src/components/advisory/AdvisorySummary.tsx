import type { ReactElement } from 'react';
import { isExploited } from '../../advisory/flaws';
import type { Advisory } from '../../advisory/model';
import { highestSeverity } from '../../advisory/severity';
import { formatDay } from '../../calendar/day';
import * as styles from './AdvisorySummary.module.css';
import { inShort } from '../../text/in-short';
import { SeverityBadge } from './SeverityBadge';

const MAX_PRODUCTS = 6;

function subjectOf({ vendor, products, vulnerabilities }: Advisory): string {
  const names = inShort(products, MAX_PRODUCTS);
  const isShared = vulnerabilities.every((flaw) => (flaw.vendor ?? vendor) === vendor);
  const needsNoVendor =
    !vendor || !isShared || (products.length > 0 && products.every((product) => product.startsWith(vendor)));
  return needsNoVendor ? names : [vendor, names].filter(Boolean).join(': ');
}

/** The few lines that open an advisory: how bad it is, in what, and what to do. */
export function AdvisorySummary({ advisory }: { advisory: Advisory }): ReactElement {
  const { action, vendorLink, patchLink, vulnerabilities, revisions, withdrawn } = advisory;
  if (withdrawn) {
    return (
      <section className={`on-dark ${styles.withdrawn}`} aria-labelledby="advisorySummary">
        <h2 id="advisorySummary">Withdrawn on {formatDay(withdrawn.date)}</h2>
        <p>{withdrawn.reason}</p>
        <p>
          This advisory no longer says that any product is affected. Its text is kept below for the record.
        </p>
      </section>
    );
  }
  const severity = highestSeverity(advisory);
  const scores = vulnerabilities.flatMap((flaw) => (flaw.severity === severity && flaw.rating?.score) || []);
  const exploited = vulnerabilities.filter(isExploited).length;
  return (
    <section className={styles.summary} aria-labelledby="advisorySummary">
      <div className={`on-dark ${styles.head}`}>
        <h2 id="advisorySummary">Advisory summary</h2>
        <p>{subjectOf(advisory)}</p>
        <div className={styles.badges}>
          {severity && <SeverityBadge severity={severity} score={scores.sort((a, b) => b - a)[0]} />}{' '}
          {exploited > 0 && (
            <strong>{exploited < vulnerabilities.length ? `${exploited} known` : 'Known'} exploited</strong>
          )}
        </div>
      </div>
      <div className={styles.action}>
        {action && (
          <p>
            <strong>What to do.</strong> {action}
          </p>
        )}
        <p className={styles.links}>
          {patchLink && <a href={patchLink}>Get the patch</a>}{' '}
          {vendorLink && vendorLink !== patchLink && <a href={vendorLink}>Vendor’s advisory</a>}{' '}
          <a href="#advisoryFlaws">
            {vulnerabilities.length === 1 ? 'The flaw' : `The ${vulnerabilities.length} flaws`}
          </a>{' '}
          {revisions.length > 0 && <a href="#advisoryHistory">What changed</a>}
        </p>
      </div>
    </section>
  );
}
