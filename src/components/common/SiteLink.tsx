import { Link } from 'gatsby';
import type { AnchorHTMLAttributes, MouseEvent, ReactElement } from 'react';
import { setLoading } from '../layout/loading';

export type SiteLinkProps = AnchorHTMLAttributes<HTMLAnchorElement> & { href: string };

/** A path on this site with no file extension. */
const PAGE = /^\/(?![/\\])[^.?#]*(?:[?#]|$)/;

/** Opens this site's pages without a reload, and anything else as a plain link. */
export function SiteLink({ href, onClick, ...rest }: SiteLinkProps): ReactElement {
  // Gatsby's Link would drop an empty hash.
  if (!PAGE.test(href) || href.endsWith('#')) return <a href={href} onClick={onClick} {...rest} />;
  const open = (event: MouseEvent<HTMLAnchorElement>): void => {
    onClick?.(event);
    const staysInTab = !(event.metaKey || event.ctrlKey || event.shiftKey || event.altKey);
    if (staysInTab && !event.defaultPrevented && event.currentTarget.pathname !== location.pathname)
      setLoading(true);
  };
  return <Link to={href} onClick={open} {...rest} />;
}
