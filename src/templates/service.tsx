import { graphql, type PageProps } from 'gatsby';
import type { ReactElement } from 'react';
import type { Card } from '../blog/listing';
import { Button } from '../components/common/Button';
import { Hero } from '../components/common/Hero';
import { Seo } from '../components/head/Seo';
import { BuyerGuides } from '../components/marketing/BuyerGuides';
import { CallToAction } from '../components/marketing/CallToAction';
import { ScopeButton } from '../components/marketing/ScopeButton';
import { Sections } from '../components/marketing/Sections';
import { NextSteps, type Partner } from '../components/service/NextSteps';
import type { BodyNode, Picture } from '../pipeline/markdown/tree';
import type { ServiceMeta } from '../pipeline/frontmatter/schemas';

export const query = graphql`
  query Service($id: String!, $partner: String!, $cards: [String!]!, $categoryNames: [String!]!) {
    service(id: { eq: $id }) {
      route
      title
      description
      heading
      lead
      order
      partner
      body
      picture {
        ...PictureFields
      }
    }
    partner: service(id: { eq: $partner }) {
      route
      title
      description
    }
    related: cards(ids: $cards, categoryNames: $categoryNames) {
      ...CardFields
    }
  }
`;

interface Data {
  service: Pick<ServiceMeta, 'title' | 'description' | 'heading' | 'lead' | 'partner'> & {
    route: string;
    order: number | null;
    picture: Picture | null;
    body: BodyNode[];
  };
  partner: Partner | null;
  related: Card[];
}

export default function ServiceTemplate({
  data: { service, partner, related },
}: PageProps<Data>): ReactElement {
  const { route, title, description, heading } = service;
  // A service made of several others has no one page of details, and names its own section about them.
  const details = service.partner?.startsWith('#') ? service.partner : partner?.route;
  const trail = [
    { label: 'Services', route: '/services' },
    { label: title, route },
  ];
  return (
    <>
      <Seo route={route} title={title} headline={heading} description={description} trail={trail} />
      <Hero
        heading={heading ?? title}
        lead={service.lead ?? description}
        trail={trail}
        picture={service.picture}
      >
        <ScopeButton service={route} />
        {details && (
          <Button href={details} look="outline">
            {service.order === null ? 'Service overview' : 'What we test'}
          </Button>
        )}
      </Hero>
      <Sections body={service.body} />
      <NextSteps partner={partner} related={related} />
      <BuyerGuides />
      <CallToAction title="Talk to us about your scope">
        <p>
          Tell us what you run and when you need the report. We will reply with questions and a written scope.
        </p>
      </CallToAction>
    </>
  );
}
