import type { ReactElement, ReactNode } from 'react';
import * as styles from './Standards.module.css';

export function Standards({ children }: { children: ReactNode }): ReactElement {
  return <div className={styles.strip}>{children}</div>;
}
