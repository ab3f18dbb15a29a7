import { graphql, type PageProps } from 'gatsby';
import type { ReactElement } from 'react';
import { AdvisorySummary } from '../components/advisory/AdvisorySummary';
import { VersionChecker } from '../components/advisory/VersionChecker';
import { ArticlePage, type ArticleContext, type ArticlePageData } from '../components/article/ArticlePage';
import type { ArticleMeta } from '../pipeline/frontmatter/schemas';

export const query = graphql`
  query Advisory($id: String!, $cards: [String!]!, $categoryNames: [String!]!) {
    ...ArticlePageData
    facts: article(id: { eq: $id }) {
      affected
      advisory
    }
  }
`;

interface Data extends ArticlePageData {
  facts: Pick<ArticleMeta, 'advisory' | 'affected'>;
}

/** An article with an advisory block or affected rows. It has its own template so that others load none of this. */
export default function AdvisoryTemplate({
  data,
  pageContext,
}: PageProps<Data, ArticleContext>): ReactElement {
  const { advisory, affected } = data.facts;
  return (
    <ArticlePage data={data} pageContext={pageContext}>
      {advisory && (
        <AdvisorySummary advisory={advisory} route={data.article.route} date={data.article.date} />
      )}
      <VersionChecker sources={[{ affected }]} />
    </ArticlePage>
  );
}
