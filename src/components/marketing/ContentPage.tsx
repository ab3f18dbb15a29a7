import { graphql } from 'gatsby';
import { useMemo, type ReactElement, type ReactNode } from 'react';
import type { Card } from '../../blog/listing';
import type { PageMeta } from '../../pipeline/frontmatter/schemas';
import type { BodyNode, Heading, Picture } from '../../pipeline/markdown/tree';
import type { Settings } from '../../pipeline/settings';
import { SeverityBadge } from '../advisory/SeverityBadge';
import { Cards } from '../blog/Cards';
import type { BodyProps } from '../body/render';
import { Button } from '../common/Button';
import { Hero } from '../common/Hero';
import { Seo } from '../head/Seo';
import { Counters } from './Counters';
import { LatestAdvisories } from './LatestAdvisories';
import { SampleReport } from './SampleReport';
import { ScopeButton } from './ScopeButton';
import { Sections } from './Sections';

export const fragment = graphql`
  fragment ContentPageData on Query {
    page: contentPage(id: { eq: $id }) {
      route
      title
      description
      heading
      lead
      eyebrow
      body
      headings {
        id
        text
        depth
      }
      picture {
        ...PictureFields
      }
      actions
      scopeButton
    }
    settings {
      counters
    }
    latest: cards(ids: $cards, categoryNames: $categoryNames) {
      ...CardFields
    }
    advisories: cards(ids: $advisories, categoryNames: $categoryNames) {
      ...CardFields
    }
  }
`;

export interface ContentPageData {
  page: Omit<PageMeta, 'picture' | 'redirectFrom' | 'scopeQuestions'> & {
    route: string;
    picture: Picture | null;
    body: BodyNode[];
    headings: Heading[];
  };
  settings: Pick<Settings, 'counters'>;
  latest: Card[];
  advisories: Card[];
}

/** A file of pages/: its hero, then `children`, then its body. */
export function ContentPage({
  data,
  children,
}: {
  data: ContentPageData;
  children?: ReactNode;
}): ReactElement {
  const { page, settings, latest, advisories } = data;
  const { route, title, heading, description, eyebrow, picture, actions, scopeButton, headings } = page;
  const trail = route === '/' ? undefined : [{ label: title, route }];
  const extra = useMemo(
    () => ({
      Counters: ({ group }: { group: keyof Settings['counters'] }) => (
        <Counters counters={settings.counters[group]} />
      ),
      LatestAdvisories: () => <LatestAdvisories cards={advisories} />,
      LatestArticles: () => <Cards cards={latest} />,
      SampleReport: (props: BodyProps) => <SampleReport {...props} headings={headings} />,
      // The pipeline puts it in <FindingsTable />.
      SeverityBadge,
    }),
    [settings, latest, advisories, headings],
  );
  const buttons = [
    ...(scopeButton ? [<ScopeButton key="" />] : []),
    ...actions.map(({ label, href }, index) => (
      <Button key={label} href={href} look={index === 0 && !scopeButton ? 'solid' : 'outline'}>
        {label}
      </Button>
    )),
  ];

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
      {children}
      <Sections body={page.body} extra={extra} />
    </>
  );
}
