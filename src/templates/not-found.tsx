import type { PageProps } from 'gatsby';
import type { ReactElement } from 'react';
import { Hero } from '../components/common/Hero';
import { Seo } from '../components/head/Seo';
import { NotFound } from '../components/layout/NotFound';

export default function NotFoundTemplate({ location }: PageProps): ReactElement {
  return (
    <>
      <Seo route={location.pathname} />
      <Hero heading="404 Not Found" />
      <NotFound />
    </>
  );
}
