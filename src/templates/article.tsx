import { graphql, type PageProps } from 'gatsby';
import type { ReactElement } from 'react';
import { ArticlePage, type ArticlePageData } from '../components/article/ArticlePage';

export const query = graphql`
  query Article($id: String!, $cards: [String!]!, $categoryNames: [String!]!) {
    ...ArticlePageData
  }
`;

export default function ArticleTemplate({ data }: PageProps<ArticlePageData>): ReactElement {
  return <ArticlePage data={data} />;
}
