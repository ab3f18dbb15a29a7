import { graphql, type PageProps } from 'gatsby';
import { useMemo, type ReactElement } from 'react';
import type { Card } from '../blog/listing';
import { Cards } from '../components/blog/Cards';
import { Button } from '../components/common/Button';
import { Hero } from '../components/common/Hero';
import { Seo } from '../components/head/Seo';
import { Counters } from '../components/marketing/Counters';
import { Sections } from '../components/marketing/Sections';
import type { BodyNode, Picture } from '../pipeline/markdown/tree';
import type { Settings } from '../pipeline/settings';
import type { PageMeta } from '../pipeline/frontmatter/schemas';

export const query = graphql`
  query Page($id: String!, $cards: [String!]!, $categoryNames: [String!]!) {
    page: contentPage(id: { eq: $id }) {
      route
      title
      description
      heading
      lead
      eyebrow
      body
      picture {
        ...PictureFields
      }
      actions
    }
    settings {
      counters
    }
    latest: cards(ids: $cards, categoryNames: $categoryNames) {
      ...CardFields
    }
  }
`;

interface Data {
  page: Omit<PageMeta, 'picture' | 'redirectFrom'> & {
    route: string;
    picture: Picture | null;
    body: BodyNode[];
  };
  settings: Pick<Settings, 'counters'>;
  latest: Card[];
}

export default function PageTemplate({ data: { page, settings, latest } }: PageProps<Data>): ReactElement {
  const { route, title, heading, description, eyebrow, picture, actions } = page;
  const trail = route === '/' ? undefined : [{ label: title, route }];
  const extra = useMemo(
    () => ({
      Counters: ({ group }: { group: keyof Settings['counters'] }) => (
        <Counters counters={settings.counters[group]} />
      ),
      LatestArticles: () => <Cards cards={latest} />,
    }),
    [settings, latest],
  );
  const buttons = actions.map(({ label, href }, index) => (
    <Button key={label} href={href} look={index === 0 ? 'solid' : 'outline'}>
      {label}
    </Button>
  ));

  return (
    <>
      <Seo route={route} title={title} headline={heading} description={description} trail={trail} />
      <Hero
        heading={heading ?? title}
        lead={page.lead ?? description}
        eyebrow={eyebrow}
        trail={picture && eyebrow ? undefined : trail}
        picture={picture}
      >
        {buttons.length > 0 && buttons}
      </Hero>
      <Sections body={page.body} extra={extra} />
    </>
  );
}
