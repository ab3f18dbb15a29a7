import { Link } from 'gatsby';
import type { AnchorHTMLAttributes, MouseEvent, ReactElement } from 'react';
import { follow } from '../place/navigation';

export type SiteLinkProps = AnchorHTMLAttributes<HTMLAnchorElement> & { href: string };

/** A path on this site with no file extension. */
const PAGE = /^\/(?![/\\])[^.?#]*(?:[?#]|$)/;

/** Opens this site's pages without a reload, and anything else as a plain link. */
export function SiteLink({ href, onClick, ...rest }: SiteLinkProps): ReactElement {
  // Gatsby's Link would drop an empty hash.
  if (!PAGE.test(href) || href.endsWith('#') || rest.target)
    return <a href={href} onClick={onClick} {...rest} />;
  const open = (event: MouseEvent<HTMLAnchorElement>): void => {
    onClick?.(event);
    if (event.metaKey || event.ctrlKey || event.shiftKey || event.altKey || event.defaultPrevented) return;
    event.preventDefault();
    follow(href);
  };
  return <Link to={href} onClick={open} {...rest} />;
}
