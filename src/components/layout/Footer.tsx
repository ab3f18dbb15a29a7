import type { ReactElement } from 'react';
import type { MenuLink } from '../../pipeline/settings';
import { CompanyDetail } from '../common/CompanyDetail';
import { SiteLink } from '../common/SiteLink';
import * as styles from './Footer.module.css';
import { Logo } from './Logo';
import { footerLinks } from './menus';
import { useSite, type Site } from './site';

const toLink = ({ title, route }: Site['policies'][number]): MenuLink => ({ label: title, href: route });

function Widget({ heading, links }: { heading: string; links: MenuLink[] }): ReactElement | null {
  if (links.length === 0) return null;
  return (
    <nav aria-label={heading}>
      <h2 className="eyebrow">{heading}</h2>
      <ul>
        {links.map(({ label, href }) => (
          <li key={label + href}>
            <SiteLink href={href}>{label}</SiteLink>
          </li>
        ))}
      </ul>
    </nav>
  );
}

export function Footer(): ReactElement {
  const site = useSite();
  const { company, services, policies } = site;
  return (
    <footer className={`on-dark screen-only far-down ${styles.footer}`}>
      <div className={`container ${styles.widgets}`}>
        <div className={styles.about}>
          <Logo onDark />
          <p>{company.description}</p>
          <address>
            <CompanyDetail field="address" />
            <CompanyDetail field="email" />
            <CompanyDetail field="phone" />
          </address>
          {company.social.length > 0 && (
            <p className={styles.social}>
              {company.social.map(({ label, href }) => (
                <SiteLink key={label + href} href={href} rel="me">
                  {label}
                </SiteLink>
              ))}
            </p>
          )}
        </div>
        <Widget heading="Services" links={services.map(toLink)} />
        <Widget heading="Company" links={footerLinks(site)} />
        <Widget heading="Policies" links={policies.map(toLink)} />
      </div>
      <div className={styles.strip}>
        <p className="container">Copyright © {company.name}. All rights reserved.</p>
      </div>
    </footer>
  );
}
