import type { ReactElement } from 'react';
import * as styles from './SeverityBadge.module.css';

/** Marks the firm's own finding. */
export function FoundByUs(): ReactElement {
  return <span className={`${styles.badge} ${styles.ours}`}>Found by us</span>;
}
