import { Link } from 'gatsby';
import type { AnchorHTMLAttributes, MouseEvent, ReactElement } from 'react';
import { follow } from '../place/navigation';
import { takeClick } from './take-click';

type Props = AnchorHTMLAttributes<HTMLAnchorElement> & { href: string };

/** A path on this site with no file extension. */
const PAGE = /^\/(?![/\\])[^.?#]*(?:[?#]|$)/;

/** Opens this site's pages without a reload, and anything else as a plain link. */
export function SiteLink({ href, onClick, ...rest }: Props): ReactElement {
  // Gatsby's Link would drop an empty hash.
  if (!PAGE.test(href) || href.endsWith('#') || rest.target)
    return <a href={href} onClick={onClick} {...rest} />;
  const open = (event: MouseEvent<HTMLAnchorElement>): void => {
    onClick?.(event);
    if (takeClick(event)) follow(href);
  };
  return <Link to={href} onClick={open} {...rest} />;
}
