import type { ReactElement, ReactNode } from 'react';
import * as styles from './Lists.module.css';

export function Steps({ children }: { children: ReactNode }): ReactElement {
  return <div className={styles.steps}>{children}</div>;
}

export function Checklist({ children }: { children: ReactNode }): ReactElement {
  return <div className={styles.checklist}>{children}</div>;
}
