import type { ReactElement, ReactNode } from 'react';
import * as styles from './Faq.module.css';

export function Faq({ children }: { children: ReactNode }): ReactElement {
  return <div className={styles.faq}>{children}</div>;
}

export function Question({ title, children }: { title: string; children: ReactNode }): ReactElement {
  return (
    <details className={styles.question}>
      <summary>{title}</summary>
      {children}
    </details>
  );
}
