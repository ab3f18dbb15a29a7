import type { GatsbyBrowser } from 'gatsby';
import { isListRoute } from '../../blog/listing';
import { scrollBehaviour } from '../common/motion';

export function glideToTop(): void {
  // The router moves the focus after a navigation, which would stop a glide that had already begun.
  requestAnimationFrame(() => scrollTo({ top: 0, behavior: scrollBehaviour() }));
}

/** Choosing another page of the blog glides to the top, where Gatsby would jump. Back keeps its place. */
export const shouldUpdateScroll: GatsbyBrowser['shouldUpdateScroll'] = ({ prevRouterProps, routerProps }) => {
  const { pathname, action } = routerProps.location as Location & { action?: string };
  const isPaging =
    action === 'PUSH' && isListRoute(pathname) && isListRoute(prevRouterProps?.location.pathname ?? '');
  if (isPaging) glideToTop();
  return !isPaging;
};
