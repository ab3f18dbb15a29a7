import type { ReactElement, ReactNode } from 'react';
import { Button } from '../common/Button';
import * as styles from './CallToAction.module.css';

interface Props {
  title: string;
  label?: string;
  href?: string;
  children: ReactNode;
}

export function CallToAction({
  title,
  label = 'Contact us',
  href = '/contact',
  children,
}: Props): ReactElement {
  return (
    <section className={`screen-only ${styles.band}`}>
      <div className={`container ${styles.inner}`}>
        <div>
          <h2>{title}</h2>
          {children}
        </div>
        <Button href={href} look="light">
          {label}
        </Button>
      </div>
    </section>
  );
}
