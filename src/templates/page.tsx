import { graphql, type PageProps } from 'gatsby';
import type { ReactElement } from 'react';
import { ContentPage, type ContentPageData } from '../components/marketing/ContentPage';

export const query = graphql`
  query Page($id: String!, $cards: [String!]!, $advisories: [String!]!, $categoryNames: [String!]!) {
    ...ContentPageData
  }
`;

export default function PageTemplate({ data }: PageProps<ContentPageData>): ReactElement {
  return <ContentPage data={data} />;
}
