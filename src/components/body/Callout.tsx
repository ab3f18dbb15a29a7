import type { ReactElement, ReactNode } from 'react';
import * as styles from './Callout.module.css';

interface Props {
  type?: keyof typeof LOOKS;
  /** The word above it, where that is not its type. */
  label?: string;
  title?: string;
  children: ReactNode;
}

const LOOKS = {
  note: styles.pale,
  tip: styles.pale,
  important: `${styles.pale} ${styles.marked}`,
  warning: 'on-dark',
  caution: `on-dark ${styles.marked}`,
};

export function Callout({ type = 'note', label = type, title, children }: Props): ReactElement {
  return (
    <div role="note" className={`${styles.callout} ${LOOKS[type]}`}>
      <p className="eyebrow">{label}</p>
      {title && (
        <p>
          <strong>{title}</strong>
        </p>
      )}
      {children}
    </div>
  );
}
