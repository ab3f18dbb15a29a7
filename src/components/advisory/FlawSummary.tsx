import type { ReactElement } from 'react';
import { cveUrl, cweUrl } from '../../advisory/links';
import type { Vulnerability } from '../../advisory/types';
import { formatDay } from '../../calendar/day';
import * as styles from './FlawSummary.module.css';
import { SeverityBadge } from './SeverityBadge';

export function FlawSummary({ flaw }: { flaw: Vulnerability }): ReactElement {
  const { cve, title, cwe, rating, scoredBy, kevAdded, kevDue, link } = flaw;
  return (
    <li className={styles.flaw}>
      <div className={styles.ids}>
        <a className={styles.cve} href={cveUrl(cve ?? flaw.id)}>
          {cve}
        </a>{' '}
        {rating ? <SeverityBadge severity={rating.severity} score={rating.score} /> : <span>Not scored</span>}{' '}
        <span className={styles.links}>
          {cwe.map((id) => (
            <a key={id} href={cweUrl(id)}>
              {id}
            </a>
          ))}
          {link && (
            <a href={link} aria-label={`Vendor’s page for ${cve}`}>
              Vendor’s page
            </a>
          )}
        </span>
      </div>
      {title && <p className={styles.title}>{title}</p>}
      {kevAdded && (
        <p className={styles.exploited}>
          <strong>Known exploited.</strong> CISA listed it on {formatDay(kevAdded)}
          {kevDue && `, with a deadline of ${formatDay(kevDue)} for US federal agencies`}.
        </p>
      )}
      {rating && (
        <details className={styles.vector}>
          <summary>
            CVSS {rating.version} base score{scoredBy && ` by ${scoredBy}`}, explained
          </summary>
          <dl>
            {rating.explanation.map(({ metric, meaning }) => (
              <div key={metric}>
                <dt>{metric}</dt>
                <dd>{meaning}</dd>
              </div>
            ))}
          </dl>
          <code>{rating.vector}</code>
        </details>
      )}
    </li>
  );
}
