import { graphql, type PageProps } from 'gatsby';
import type { ReactElement } from 'react';
import { ADVISORY_FEED_PATH, CSAF_PROVIDER_PATH } from '../advisory/links';
import { entriesOf, type ListedArticle } from '../advisory/listing';
import { FlawList } from '../components/advisory/FlawList';
import { VersionChecker } from '../components/advisory/VersionChecker';
import { Button } from '../components/common/Button';
import { Hero } from '../components/common/Hero';
import { Seo } from '../components/head/Seo';

export const query = graphql`
  query Advisories($ids: [String!]!) {
    articles(ids: $ids) {
      route
      title
      date
      affected
      advisory
    }
  }
`;

const ROUTE = '/advisories';
const TITLE = 'Advisories';
const LEAD =
  'Every vulnerability we have written about, how severe it is, and whether your version is affected.';
const trail = [{ label: TITLE, route: ROUTE }];

export default function AdvisoriesTemplate({
  data: { articles },
}: PageProps<{ articles: ListedArticle[] }>): ReactElement {
  return (
    <>
      <Seo route={ROUTE} title={TITLE} description={LEAD} trail={trail} />
      <Hero heading={TITLE} lead={LEAD} trail={trail}>
        <Button href={ADVISORY_FEED_PATH} look="outline">
          Atom feed
        </Button>
        <Button href={CSAF_PROVIDER_PATH} look="outline">
          CSAF for your tools
        </Button>
      </Hero>
      <FlawList entries={entriesOf(articles)}>
        <VersionChecker />
      </FlawList>
    </>
  );
}
