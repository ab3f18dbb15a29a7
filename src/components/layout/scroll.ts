import type { GatsbyBrowser } from 'gatsby';
import { isListRoute } from '../../blog/listing';
import { glideToTop } from '../common/motion';

/** Where Back, Forward or an anchor last led. The router does not tell this hook how it got here. */
let poppedTo: string | null = null;
addEventListener('popstate', () => (poppedTo = window.location.href));

/** Gatsby's scrolling, but for three cases in which it would lose the reader's place or jump. */
export const shouldUpdateScroll: GatsbyBrowser['shouldUpdateScroll'] = (args) => {
  const { location } = args.routerProps;
  const from = args.prevRouterProps?.location.pathname;
  const isPop = poppedTo === location.href;
  if (!isPop) poppedTo = null;
  if (from === undefined) return true;
  // Within a page the browser follows anchors and restores the place by itself.
  if (isPop && from === location.pathname) return false;
  if (isPop && location.hash) {
    const [, top] = args.getSavedScrollPosition(location) as [number, number];
    if (top) scrollTo(0, top);
    return !top;
  }
  const isPaging = !isPop && isListRoute(from) && isListRoute(location.pathname);
  if (isPaging) glideToTop();
  return !isPaging;
};
