import { Link, navigate } from 'gatsby';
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
    if (event.metaKey || event.ctrlKey || event.shiftKey || event.altKey || event.defaultPrevented) return;
    if (event.currentTarget.pathname !== location.pathname) setLoading(true);
    else if (location.search) {
      // Gatsby's Link would replace this history entry, and the filters in it.
      event.preventDefault();
      void navigate(href);
    }
  };
  return <Link to={href} onClick={open} {...rest} />;
}
