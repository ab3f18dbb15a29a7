import type { ReactElement, ReactNode } from 'react';
import type { Severity } from '../../advisory/model';
import { SeverityBadge } from '../advisory/SeverityBadge';
import { SiteLink } from '../common/SiteLink';
import { SAMPLE_REPORT_ROUTE } from '../layout/menus';
import { useSite } from '../layout/site';
import * as styles from './Finding.module.css';

/** The pipeline works out `score` and `severity` from `cvss`, and keeps the typed `id` as `reference`. */
interface Props {
  title: string;
  severity: Severity;
  score?: number;
  cvss?: string;
  id?: string;
  reference?: string;
  cwe?: string;
  status?: string;
  children: ReactNode;
}

export function Finding({
  title,
  severity,
  score,
  cvss,
  id,
  reference,
  cwe,
  status,
  children,
}: Props): ReactElement {
  // A finding with an id is part of a report already.
  const leadsToReport = useSite().pages.includes(SAMPLE_REPORT_ROUTE) && !id;
  return (
    <div id={id} className={styles.finding}>
      <div className={styles.top}>
        <span className="eyebrow">Example finding {reference}</span>
        <SeverityBadge severity={severity} score={score} />
      </div>
      <h3>{title}</h3>
      {(cvss ?? cwe ?? status) && (
        <div className={styles.rating}>
          {cvss && <span>{cvss}</span>} {cwe && <span>{cwe}</span>} {status && <span>Retest: {status}</span>}
        </div>
      )}
      {children}
      {leadsToReport && (
        <p data-derived className="screen-only">
          <SiteLink href={SAMPLE_REPORT_ROUTE}>Read a whole sample report</SiteLink>
        </p>
      )}
    </div>
  );
}
