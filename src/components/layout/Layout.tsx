import { graphql, useStaticQuery, type WrapPageElementBrowserArgs } from 'gatsby';
import { lazy, Suspense, useEffect, useMemo, type ReactElement, type ReactNode } from 'react';
import type { Diagnostic } from '../../pipeline/diagnostic';
import { ErrorBoundary } from './ErrorBoundary';
import { Footer } from './Footer';
import { Header } from './Header';
import { SiteContext, type Site } from './site';
import { Spinner } from './Spinner';

/** A production build drops this branch, and the chunk with it. */
const Problems = process.env.NODE_ENV === 'development' ? lazy(() => import('./Problems')) : null;

interface Data {
  /** Null only under `npm start`, while site.yaml is broken. */
  settings: Site['company'] | null;
  services: { nodes: Site['services'] };
  policies: { nodes: Site['policies'] };
}

interface Props {
  pathname: string;
  problems?: Diagnostic[];
  children: ReactNode;
}

function Layout({ pathname, problems, children }: Props): ReactElement {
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
      {Problems && problems && (
        <Suspense>
          <Problems problems={problems} />
        </Suspense>
      )}
    </>
  );
}

export function wrapPageElement({
  element,
  props,
}: Pick<WrapPageElementBrowserArgs, 'element' | 'props'>): ReactElement {
  const { problems } = props.pageContext as { problems?: Diagnostic[] };
  return (
    <Layout pathname={props.location.pathname} problems={problems}>
      {element}
    </Layout>
  );
}
