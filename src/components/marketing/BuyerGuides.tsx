import { useLocation } from '@reach/router';
import type { ReactElement } from 'react';
import { SCOPE_ROUTE } from '../../contact/routes';
import { SiteLink } from '../common/SiteLink';
import { COMPLIANCE_ROUTE, SAMPLE_REPORT_ROUTE } from '../layout/menus';
import { useSite } from '../layout/site';
import * as styles from './BuyerGuides.module.css';

const GUIDES = [
  [SAMPLE_REPORT_ROUTE, 'Read a sample report', 'What you receive, from summary to retest.'],
  [COMPLIANCE_ROUTE, 'See which rules apply', 'Who needs a test, how often, and by whom.'],
  [SCOPE_ROUTE, 'Work out your scope', 'The questions we would ask on a first call.'],
] as const;

/** Links to those of the three pages for buyers that the site has, other than the open one. */
export function BuyerGuides(): ReactElement | null {
  const { pages } = useSite();
  const { pathname } = useLocation();
  const guides = GUIDES.filter(([route]) => pages.includes(route) && !`${pathname}/`.startsWith(`${route}/`));
  if (guides.length === 0) return null;
  return (
    <nav aria-labelledby="buyerGuides" className={`screen-only ${styles.band}`}>
      <div className="container">
        <h2 id="buyerGuides" className="eyebrow">
          Before you commit
        </h2>
        <div className={styles.guides}>
          {guides.map(([route, title, text]) => (
            <SiteLink key={route} href={route}>
              <strong>{title}</strong> {text}
            </SiteLink>
          ))}
        </div>
      </div>
    </nav>
  );
}
