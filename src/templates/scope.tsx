import { graphql, type PageProps } from 'gatsby';
import { useMemo, type ReactElement } from 'react';
import { ContentPage, type ContentPageData } from '../components/marketing/ContentPage';
import { ScopeForm } from '../components/scope/ScopeForm';
import type { ScopedService } from '../components/scope/use-answers';
import type { Topic } from '../contact/scope';

export const query = graphql`
  query Scope($id: String!, $cards: [String!]!, $advisories: [String!]!, $categoryNames: [String!]!) {
    ...ContentPageData
    general: contentPage(id: { eq: $id }) {
      route
      scopeQuestions
    }
    services: allService(filter: { draft: { eq: false } }, sort: [{ order: ASC }, { route: ASC }]) {
      nodes {
        route
        title
        summary
        order
        partner
        scopeQuestions
      }
    }
  }
`;

interface Data extends ContentPageData {
  general: Omit<Topic, 'title'>;
  services: { nodes: (ScopedService & { order: number | null })[] };
}

export default function ScopeTemplate({ data }: PageProps<Data>): ReactElement {
  const { nodes } = data.services;
  const services = useMemo(
    () => nodes.filter(({ order, scopeQuestions }) => order !== null || scopeQuestions.length > 0),
    [nodes],
  );
  return (
    <ContentPage data={data}>
      <ScopeForm services={services} general={{ ...data.general, title: 'About the engagement' }} />
    </ContentPage>
  );
}
