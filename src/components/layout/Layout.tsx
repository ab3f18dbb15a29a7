import { graphql, useStaticQuery, type WrapPageElementBrowserArgs } from 'gatsby';
import { lazy, Suspense, useEffect, useMemo, type ReactElement, type ReactNode } from 'react';
import type { LiveContext } from '../../site/live';
import { ErrorBoundary } from './ErrorBoundary';
import { Footer } from './Footer';
import { Header } from './Header';
import { SiteContext, type Site } from './site';
import { Spinner } from './Spinner';

/** A production build drops this branch, and the chunk with it. */
const LivePreview = process.env.NODE_ENV === 'development' ? lazy(() => import('../live/LivePreview')) : null;

interface Data {
  /** Null only under `npm start`, while site.yaml is broken. */
  settings: Site['company'] | null;
  services: { nodes: Site['services'] };
  policies: { nodes: Site['policies'] };
}

interface Props {
  pathname: string;
  live?: LiveContext;
  children: ReactNode;
}

function Layout({ pathname, live, children }: Props): ReactElement {
  const { settings, services, policies } = useStaticQuery<Data>(graphql`
    query Site {
      settings {
        name
        url
        email
        phone
        tagline
        description
        address
        map
      }
      services: allService(filter: { order: { ne: null } }, sort: [{ order: ASC }, { route: ASC }]) {
        nodes {
          route
          title
          summary
          icon
        }
      }
      policies: allPolicy(sort: { route: DESC }) {
        nodes {
          route
          title
        }
      }
    }
  `);
  const site = useMemo(
    () => settings && { company: settings, services: services.nodes, policies: policies.nodes },
    [settings, services, policies],
  );
  useEffect(() => document.documentElement.setAttribute('data-hydrated', ''), []);

  return (
    <>
      {site && (
        <SiteContext.Provider value={site}>
          <Header pathname={pathname} />
          <main id="mainContent">
            <ErrorBoundary key={pathname}>{children}</ErrorBoundary>
          </main>
          <Footer />
          <Spinner />
        </SiteContext.Provider>
      )}
      {LivePreview && (
        <Suspense>
          <LivePreview key={pathname} pathname={pathname} live={live} />
        </Suspense>
      )}
    </>
  );
}

export function wrapPageElement({
  element,
  props,
}: Pick<WrapPageElementBrowserArgs, 'element' | 'props'>): ReactElement {
  const { live } = props.pageContext as { live?: LiveContext };
  return (
    <Layout pathname={props.location.pathname} live={live}>
      {element}
    </Layout>
  );
}
