import { FEED_PATH } from '../../advisory/links';
import { SCOPE_ROUTE } from '../../contact/routes';
import type { MenuLink } from '../../pipeline/settings';
import type { Site } from './site';

export const SERVICES_ROUTE = '/services';
export const SAMPLE_REPORT_ROUTE = '/sample-report';
export const COMPLIANCE_ROUTE = '/compliance';

const SERVICES = { label: 'Services', href: SERVICES_ROUTE };
const BLOG = { label: 'Blog', href: '/blog' };
const ADVISORIES = { label: 'Advisories', href: '/advisories' };

/** A built-in link to one of the owner's pages, which goes when that page is removed or made a draft. */
function ifPublished({ pages }: Site, href: string, label: string): MenuLink[] {
  return pages.includes(href) ? [{ label, href }] : [];
}

/** The services menu stands where the owner's list has /services, or else first. */
export function headerLinks(site: Site): MenuLink[] {
  const own = site.company.navigation.header;
  if (own) return own.some(({ href }) => href === SERVICES_ROUTE) ? own : [SERVICES, ...own];
  return [
    { label: 'Home', href: '/' },
    ...ifPublished(site, '/about', 'About Us'),
    SERVICES,
    BLOG,
    ADVISORIES,
  ];
}

export function footerLinks(site: Site): MenuLink[] {
  return (
    site.company.navigation.footer ?? [
      ...ifPublished(site, '/about', 'About Us'),
      ...ifPublished(site, SAMPLE_REPORT_ROUTE, 'Sample Report'),
      ...ifPublished(site, COMPLIANCE_ROUTE, 'Compliance'),
      ...ifPublished(site, SCOPE_ROUTE, 'Scope a Test'),
      BLOG,
      ADVISORIES,
      { label: 'Atom Feed', href: FEED_PATH },
      { label: 'Contact', href: '/contact' },
    ]
  );
}
