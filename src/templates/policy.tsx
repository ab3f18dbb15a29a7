import { graphql, type PageProps } from 'gatsby';
import type { ReactElement } from 'react';
import { Hero } from '../components/common/Hero';
import { Seo } from '../components/head/Seo';
import { PolicyText } from '../components/policy/PolicyText';
import type { BodyNode, Heading } from '../pipeline/markdown/tree';
import type { PolicyMeta } from '../pipeline/frontmatter/schemas';

export const query = graphql`
  query Policy($id: String!) {
    policy(id: { eq: $id }) {
      route
      title
      description
      updated
      effective
      body
      headings {
        id
        text
        depth
      }
    }
  }
`;

interface Data {
  policy: Omit<PolicyMeta, 'redirectFrom'> & { route: string; body: BodyNode[]; headings: Heading[] };
}

export default function PolicyTemplate({ data: { policy } }: PageProps<Data>): ReactElement {
  const { route, title, description, updated, effective } = policy;
  const trail = [{ label: title, route }];
  const dates = [
    updated && `Last updated ${updated}`,
    effective && `Effective ${effective.split('-').reverse().join('-')}`,
  ];
  return (
    <>
      <Seo route={route} title={title} description={description} trail={trail} />
      <Hero heading={title} lead={dates.filter(Boolean).join(' · ')} trail={trail} />
      <PolicyText body={policy.body} headings={policy.headings} />
    </>
  );
}
