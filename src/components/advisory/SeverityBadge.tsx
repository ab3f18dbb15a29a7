import type { ReactElement } from 'react';
import type { Severity } from '../../advisory/model';
import * as styles from './SeverityBadge.module.css';

interface Props {
  severity: Severity;
  score?: number;
}

export function SeverityBadge({ severity, score }: Props): ReactElement {
  return (
    <span className={styles.badge} data-severity={severity}>
      {score === undefined ? severity : `${score.toFixed(1)} ${severity}`}
    </span>
  );
}
