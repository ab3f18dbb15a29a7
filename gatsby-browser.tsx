import type { GatsbyBrowser } from 'gatsby';
import './src/styles/tokens.css';
import './src/styles/base.css';

export { replaceHydrateFunction } from './src/components/layout/hydrate';
export {
  onClientEntry,
  onInitialClientRender,
  onPreRouteUpdate,
  onRouteUpdate,
  shouldUpdateScroll,
} from './src/components/place/router-hooks';
export { wrapPageElement } from './src/components/layout/Layout';

/** A page loads when its link is pointed at or pressed, not whenever the link is in view. */
export const disableCorePrefetching: GatsbyBrowser['disableCorePrefetching'] = () => true;
