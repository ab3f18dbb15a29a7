import type { GatsbyBrowser } from 'gatsby';
import { lazy, Suspense } from 'react';
import './src/styles/tokens.css';
import './src/styles/base.css';
import { wrapPageElement as wrapInLayout } from './src/components/layout/Layout';

export { replaceHydrateFunction } from './src/components/layout/hydrate';
export {
  onClientEntry,
  onInitialClientRender,
  onPreRouteUpdate,
  onRouteUpdate,
  shouldUpdateScroll,
} from './src/components/place/router-hooks';

/** A production build drops this branch, and the chunk with it. */
const LivePreview =
  process.env.NODE_ENV === 'development' ? lazy(() => import('./src/templates/live/LivePreview')) : null;

export const wrapPageElement: GatsbyBrowser['wrapPageElement'] = (page) =>
  LivePreview ? (
    <Suspense>
      <LivePreview {...page} />
    </Suspense>
  ) : (
    wrapInLayout(page)
  );

/** A page loads when its link is pointed at or pressed, not whenever the link is in view. */
export const disableCorePrefetching: GatsbyBrowser['disableCorePrefetching'] = () => true;
