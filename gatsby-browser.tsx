import type { GatsbyBrowser } from 'gatsby';
import './src/styles/tokens.css';
import './src/styles/base.css';
import { setLoading } from './src/components/layout/loading';

export { replaceHydrateFunction } from './src/components/layout/hydrate';
export { shouldUpdateScroll } from './src/components/layout/scroll';
export { wrapPageElement } from './src/components/layout/Layout';

/** A page loads when its link is pointed at or pressed, not whenever the link is in view. */
export const disableCorePrefetching: GatsbyBrowser['disableCorePrefetching'] = () => true;
export const onRouteUpdateDelayed: GatsbyBrowser['onRouteUpdateDelayed'] = () => setLoading(true);
export const onRouteUpdate: GatsbyBrowser['onRouteUpdate'] = () => setLoading(false);
