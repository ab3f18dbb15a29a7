import type { PageProps } from 'gatsby';
import type { ReactElement } from 'react';
import { Hero } from '../components/common/Hero';
import { Seo } from '../components/head/Seo';
import { NotFound } from '../components/layout/NotFound';

export default function NotFoundTemplate({
  location,
  pageContext,
}: PageProps<object, { isRefused?: boolean }>): ReactElement {
  // Under `npm start`, a file with an error keeps its address, and the panel of problems says what to mend.
  if (process.env.NODE_ENV === 'development' && pageContext.isRefused)
    return <Hero heading="This page has an error" />;
  return (
    <>
      <Seo route={location.pathname} />
      <Hero heading="404 Not Found" />
      <NotFound />
    </>
  );
}
