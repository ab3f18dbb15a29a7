import type { ReactElement } from 'react';
import { Helmet } from 'react-helmet';
import type { Crumb } from '../common/Breadcrumbs';
import { useSite } from '../layout/site';
import { structuredData, type Posting } from './structured-data';
import { pageTitle } from './titles';

interface Props {
  route: string;
  /** The page's name. Without one it is the not-found page, which search engines are asked to skip. */
  title?: string;
  /** For shared links. Defaults to the title. */
  headline?: string | null;
  description?: string;
  image?: string | null;
  trail?: Crumb[];
  posting?: Posting;
  /** The address of an Atom feed that is this page's own. */
  feed?: string;
}

/** Everything in the head that differs from page to page. */
export function Seo({ route, title, trail, posting, feed, ...given }: Props): ReactElement {
  const { company, pageTitle: chosen } = useSite();
  const url = company.url + route;
  const headline = given.headline ?? title ?? company.tagline;
  const description = given.description ?? company.description;
  const image = company.url + (given.image ?? '/social-card.png');
  const openGraph = {
    type: posting ? 'article' : 'website',
    site_name: company.name,
    title: headline,
    description,
    url,
    image,
  };
  return (
    // Deferred updates wait for an animation frame, which a background tab never gets.
    <Helmet defer={false}>
      <title>{pageTitle(route, { name: title, headline, chosen }, company)}</title>
      <link rel="canonical" href={url} />
      {feed && <link rel="alternate" type="application/atom+xml" title={title} href={feed} />}
      <meta name="description" content={description} />
      {title === undefined && <meta name="robots" content="noindex" />}
      {Object.entries(openGraph).map(([key, content]) => (
        <meta key={key} property={`og:${key}`} content={content} />
      ))}
      <meta name="twitter:card" content="summary_large_image" />
      {structuredData(company, { url, headline, description, image, trail, posting }).map((json) => (
        <script key={json} type="application/ld+json">
          {json}
        </script>
      ))}
    </Helmet>
  );
}
