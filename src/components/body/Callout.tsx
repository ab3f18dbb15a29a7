import type { ReactElement, ReactNode } from 'react';
import * as styles from './Callout.module.css';

interface Props {
  type?: 'note' | 'tip' | 'warning';
  title?: string;
  children: ReactNode;
}

export function Callout({ type = 'note', title, children }: Props): ReactElement {
  return (
    <div role="note" className={`${styles.callout} ${type === 'warning' ? 'on-dark' : styles.pale}`}>
      <p className="eyebrow">{type}</p>
      {title && (
        <p>
          <strong>{title}</strong>
        </p>
      )}
      {children}
    </div>
  );
}
