import type { ReactElement } from 'react';
import * as styles from './Breadcrumbs.module.css';
import { SiteLink } from './SiteLink';

export interface Crumb {
  label: string;
  route: string;
}

export function fromHome(trail: Crumb[]): Crumb[] {
  return [{ label: 'Home', route: '/' }, ...trail];
}

export function Breadcrumbs({ trail }: { trail: Crumb[] }): ReactElement {
  return (
    <nav aria-label="Breadcrumb" className="screen-only">
      <ol className={styles.trail}>
        {fromHome(trail).map(({ label, route }, index) => (
          <li key={route}>
            {index === trail.length ? (
              <span aria-current="page">{label}</span>
            ) : (
              <SiteLink href={route}>{label}</SiteLink>
            )}
          </li>
        ))}
      </ol>
    </nav>
  );
}
