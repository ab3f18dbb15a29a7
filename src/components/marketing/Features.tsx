import type { ReactElement, ReactNode } from 'react';
import type { BodyProps } from '../body/render';
import { Icon } from '../common/Icon';
import { SiteLink } from '../common/SiteLink';
import { useReveal } from '../common/use-reveal';
import * as styles from './Features.module.css';

export function Features({ children }: BodyProps): ReactElement {
  return (
    <div
      ref={useReveal<HTMLDivElement>()}
      className={styles.grid}
      data-in-threes={children.length % 3 === 0 || undefined}
    >
      {children}
    </div>
  );
}

interface FeatureProps {
  icon: string;
  title: string;
  title2?: string;
  href?: string;
  children: ReactNode;
}

export function Feature({ icon, title, title2, href, children }: FeatureProps): ReactElement {
  return (
    <div className={styles.card}>
      <Icon shapes={icon} />
      <h3>{href === undefined ? title : <SiteLink href={href}>{title}</SiteLink>}</h3>
      {title2 && <p className={styles.second}>{title2}</p>}
      {children}
    </div>
  );
}
