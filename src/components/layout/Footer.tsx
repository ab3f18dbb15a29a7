import type { ReactElement } from 'react';
import { FEED_PATH } from '../../advisory/links';
import { CompanyDetail } from '../common/CompanyDetail';
import { SiteLink } from '../common/SiteLink';
import * as styles from './Footer.module.css';
import { Logo } from './Logo';
import { useSite, type Site } from './site';

const COMPANY_LINKS = [
  { route: '/about', title: 'About Us' },
  { route: '/welcome', title: 'Welcome' },
  { route: '/counter', title: 'In Numbers' },
  { route: '/blog', title: 'Blog' },
  { route: '/advisories', title: 'Advisories' },
  { route: FEED_PATH, title: 'Atom Feed' },
  { route: '/contact', title: 'Contact' },
];

function Widget({ heading, links }: { heading: string; links: Site['policies'] }): ReactElement {
  return (
    <nav aria-label={heading}>
      <h2 className="eyebrow">{heading}</h2>
      <ul>
        {links.map(({ route, title }) => (
          <li key={route}>
            <SiteLink href={route}>{title}</SiteLink>
          </li>
        ))}
      </ul>
    </nav>
  );
}

export function Footer(): ReactElement {
  const { company, services, policies } = useSite();
  return (
    <footer className={`on-dark screen-only ${styles.footer}`}>
      <div className={`container ${styles.widgets}`}>
        <div className={styles.about}>
          <Logo onDark />
          <p>{company.description}</p>
          <address>
            <CompanyDetail field="address" />
            <CompanyDetail field="email" />
            <CompanyDetail field="phone" />
          </address>
        </div>
        <Widget heading="Services" links={services} />
        <Widget heading="Company" links={COMPANY_LINKS} />
        <Widget heading="Policies" links={policies} />
      </div>
      <div className={styles.strip}>
        <p className="container">Copyright © {company.name}. All rights reserved.</p>
      </div>
    </footer>
  );
}
