import { graphql, useStaticQuery, type WrapPageElementBrowserArgs } from 'gatsby';
import { useEffect, useMemo, type ReactElement, type ReactNode } from 'react';
import type { FrameContext } from '../../site/plan/pages';
import { ErrorBoundary } from './ErrorBoundary';
import { Footer } from './Footer';
import { Header } from './Header';
import { HiddenNotice } from './HiddenNotice';
import { SiteContext, type Site } from './site';
import { Spinner } from './Spinner';

interface Data {
  /** Null only under `npm start`, while site.yaml is broken. */
  settings: Site['company'] | null;
  services: { nodes: Site['services'] };
  policies: { nodes: Site['policies'] };
  pages: { nodes: { route: string }[] };
}

interface Props extends FrameContext {
  pathname: string;
  children: ReactNode;
}

function Layout({ pathname, hidden, pageTitle, children }: Props): ReactElement | null {
  const { settings, services, policies, pages } = useStaticQuery<Data>(graphql`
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
        navigation
        social
        grievanceOfficer
        pageTitles
      }
      services: allService(
        filter: { order: { ne: null }, draft: { eq: false } }
        sort: [{ order: ASC }, { route: ASC }]
      ) {
        nodes {
          route
          title
          summary
          icon
        }
      }
      policies: allPolicy(filter: { draft: { eq: false } }, sort: { route: DESC }) {
        nodes {
          route
          title
        }
      }
      pages: allContentPage(filter: { draft: { eq: false } }, sort: { route: ASC }) {
        nodes {
          route
        }
      }
    }
  `);
  const site = useMemo(
    () =>
      settings && {
        company: settings,
        services: services.nodes,
        policies: policies.nodes,
        pages: pages.nodes.map(({ route }) => route),
        pageTitle,
      },
    [settings, services, policies, pages, pageTitle],
  );
  useEffect(() => document.documentElement.setAttribute('data-hydrated', ''), []);

  return (
    site && (
      <SiteContext.Provider value={site}>
        <Header pathname={pathname} />
        <main id="mainContent">
          {hidden && <HiddenNotice {...hidden} />}
          <ErrorBoundary key={pathname}>{children}</ErrorBoundary>
        </main>
        <Footer />
        <Spinner />
      </SiteContext.Provider>
    )
  );
}

export function wrapPageElement({
  element,
  props,
}: Pick<WrapPageElementBrowserArgs, 'element' | 'props'>): ReactElement {
  const { hidden, pageTitle } = props.pageContext as FrameContext;
  return (
    <Layout pathname={props.location.pathname} hidden={hidden} pageTitle={pageTitle}>
      {element}
    </Layout>
  );
}
