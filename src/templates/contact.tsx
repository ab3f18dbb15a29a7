import { graphql, type PageProps } from 'gatsby';
import type { ReactElement } from 'react';
import { Hero } from '../components/common/Hero';
import { ContactPanel } from '../components/contact/ContactPanel';
import { LocationMap } from '../components/contact/LocationMap';
import { Seo } from '../components/head/Seo';
import type { BodyNode } from '../pipeline/markdown/tree';
import type { PageMeta } from '../pipeline/frontmatter/schemas';

export const query = graphql`
  query Contact($id: String!) {
    words: contentPage(id: { eq: $id }) {
      title
      description
      heading
      lead
      body
    }
  }
`;

interface Data {
  /** Null when the content folder has no contact.mdx. */
  words: (Pick<PageMeta, 'title' | 'description' | 'heading' | 'lead'> & { body: BodyNode[] }) | null;
}

const route = '/contact';

export default function ContactTemplate({ data: { words } }: PageProps<Data>): ReactElement {
  const title = words?.title ?? 'Contact';
  const trail = [{ label: title, route }];
  return (
    <>
      <Seo
        route={route}
        title={title}
        headline={words?.heading}
        description={words?.description}
        trail={trail}
      />
      <Hero heading={words?.heading ?? title} lead={words?.lead ?? words?.description} trail={trail} />
      <ContactPanel intro={words?.body} />
      <LocationMap />
    </>
  );
}
