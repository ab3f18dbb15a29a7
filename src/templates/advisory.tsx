import { graphql, type PageProps } from 'gatsby';
import type { ReactElement } from 'react';
import { changesOf, previewOf } from '../advisory/history';
import type { Findings } from '../advisory/model';
import { isMonthOfUpdates } from '../advisory/month';
import { AdvisoryDetails } from '../components/advisory/AdvisoryDetails';
import { AdvisoryHistory } from '../components/advisory/AdvisoryHistory';
import { AdvisorySummary } from '../components/advisory/AdvisorySummary';
import { FoundByUs } from '../components/advisory/FoundByUs';
import { VersionChecker } from '../components/advisory/VersionChecker';
import { ArticlePage, type ArticlePageData } from '../components/article/ArticlePage';
import { Exploited } from '../components/month/Exploited';

export const query = graphql`
  query Advisory($id: String!, $cards: [String!]!, $categoryNames: [String!]!) {
    ...ArticlePageData
    findings: article(id: { eq: $id }) {
      affected
      advisory
      csafPath
    }
  }
`;

interface Data extends ArticlePageData {
  findings: Findings & { csafPath: string };
}

/** An article with an advisory block or affected rows. It has its own template so that others load none of this. */
export default function AdvisoryTemplate({ data }: PageProps<Data>): ReactElement {
  const { advisory, affected, csafPath } = data.findings;
  // A revision or a withdrawal dates the page, as `updated` does.
  const updated = changesOf({ ...data.article, advisory }).at(-1)?.date ?? data.article.updated;
  return (
    <ArticlePage
      data={{ ...data, article: { ...data.article, updated } }}
      preview={previewOf({ ...data.article, advisory })}
      mark={advisory?.foundByUs && !advisory.withdrawn && <FoundByUs />}
      answer={
        <>
          {advisory && isMonthOfUpdates(data.findings) && <Exploited flaws={advisory.vulnerabilities} />}
          {advisory && <AdvisorySummary advisory={advisory} />}
          {affected.length > 0 && !advisory?.withdrawn && <VersionChecker findings={data.findings} />}
        </>
      }
      appendix={
        advisory && (
          <>
            <AdvisoryDetails advisory={advisory} statements={affected} csafPath={csafPath} />
            <AdvisoryHistory advisory={advisory} date={data.article.date} />
          </>
        )
      }
    />
  );
}
