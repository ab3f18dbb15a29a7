import type { ReactElement, ReactNode } from 'react';
import * as styles from './Facts.module.css';

export function Facts({ children }: { children: ReactNode }): ReactElement {
  return <div className={styles.facts}>{children}</div>;
}
