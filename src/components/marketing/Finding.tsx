import type { ReactElement, ReactNode } from 'react';
import type { Severity } from '../../advisory/model';
import { SeverityBadge } from '../advisory/SeverityBadge';
import * as styles from './Finding.module.css';

export function Finding({
  severity,
  title,
  children,
}: {
  severity: Severity;
  title: string;
  children: ReactNode;
}): ReactElement {
  return (
    <div className={styles.finding}>
      <div className={styles.top}>
        <span className="eyebrow">Example finding</span>
        <SeverityBadge severity={severity} />
      </div>
      <h3>{title}</h3>
      {children}
    </div>
  );
}
