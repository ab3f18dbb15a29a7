import type { ReactElement, ReactNode } from 'react';
import { ADVISORIES_ROUTE, PRODUCTS_ROUTE } from '../../advisory/links';
import type { Crumb } from '../common/Breadcrumbs';
import { Hero } from '../common/Hero';
import { Seo } from '../head/Seo';
import * as styles from './ListPage.module.css';

export const ADVISORIES_TRAIL = [{ label: 'Advisories', route: ADVISORIES_ROUTE }];
export const PRODUCTS_TRAIL = [...ADVISORIES_TRAIL, { label: 'Products', route: PRODUCTS_ROUTE }];

interface Props {
  route: string;
  title: string;
  lead: string;
  trail: Crumb[];
  /** The address of the page's own Atom feed. */
  feed?: string;
  actions?: ReactNode;
  children: ReactNode;
}

/** The frame of the pages that list what the advisories say. */
export function ListPage({ route, title, lead, trail, feed, actions, children }: Props): ReactElement {
  return (
    <>
      <Seo route={route} title={title} description={lead} trail={trail} feed={feed} />
      <Hero heading={title} lead={lead} trail={trail}>
        {actions}
      </Hero>
      <div data-derived className={`container ${styles.page}`}>
        {children}
      </div>
    </>
  );
}
