import { graphql, type PageProps } from 'gatsby';
import type { ReactElement } from 'react';
import { pageRoute, type Card } from '../blog/listing';
import { BlogList } from '../components/blog/BlogList';
import { Hero } from '../components/common/Hero';
import { Seo } from '../components/head/Seo';
import type { PageMeta } from '../pipeline/frontmatter/schemas';

export const query = graphql`
  query Blog($id: String!, $cards: [String!]!, $categoryNames: [String!]!) {
    words: contentPage(id: { eq: $id }) {
      description
      heading
      lead
    }
    cards(ids: $cards, categoryNames: $categoryNames) {
      ...CardFields
    }
  }
`;

interface Data {
  words: Pick<PageMeta, 'description' | 'heading' | 'lead'> | null;
  cards: Card[];
}

interface Context {
  page: number;
  total: number;
  categoryNames: string[];
}

const trail = [{ label: 'Blog', route: '/blog' }];

export default function BlogTemplate({
  data: { words, cards },
  pageContext,
}: PageProps<Data, Context>): ReactElement {
  const { page, total, categoryNames } = pageContext;
  return (
    <>
      <Seo
        route={pageRoute(page)}
        title="Blog"
        headline={words?.heading}
        description={words?.description}
        trail={trail}
      />
      <Hero heading={words?.heading ?? 'Blog'} lead={words?.lead} trail={trail} />
      <BlogList built={{ page, cards, total }} categories={categoryNames} />
    </>
  );
}
