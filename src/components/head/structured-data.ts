import type { Company } from '../../pipeline/settings';
import { fromHome, type Crumb } from '../common/Breadcrumbs';

export interface Posting {
  date: string;
  updated: string | null;
  author: string[];
}

export interface Subject {
  url: string;
  headline: string;
  description: string;
  image: string;
  trail?: Crumb[];
  posting?: Posting;
}

function organisation({ name, url, email, phone, address, social }: Company): object {
  return {
    '@type': 'Organization',
    name,
    url,
    email,
    telephone: phone,
    logo: `${url}/mark.png`,
    ...(social.length > 0 && { sameAs: social.map(({ href }) => href) }),
    address: {
      '@type': 'PostalAddress',
      streetAddress: address.area,
      addressLocality: address.city,
      addressRegion: address.region,
      postalCode: address.postalCode,
      addressCountry: address.country,
    },
  };
}

/** A page's JSON-LD blocks. `<` is escaped, so no text can end the script element. */
export function structuredData(
  company: Company,
  { url, headline, description, image, trail, posting }: Subject,
): string[] {
  const publisher = { '@type': 'Organization', name: company.name, url: company.url };
  const authors = (posting?.author ?? []).map((name) => ({ '@type': 'Person', name }));
  const blocks = [
    organisation(company),
    trail && {
      '@type': 'BreadcrumbList',
      itemListElement: fromHome(trail).map(({ label, route }, index) => {
        return { '@type': 'ListItem', position: index + 1, name: label, item: company.url + route };
      }),
    },
    posting && {
      '@type': 'BlogPosting',
      headline,
      description,
      image,
      mainEntityOfPage: url,
      datePublished: posting.date,
      dateModified: posting.updated && posting.updated > posting.date ? posting.updated : posting.date,
      author: authors.length > 1 ? authors : (authors[0] ?? publisher),
      publisher,
    },
  ];
  return blocks.flatMap((block) =>
    block ? JSON.stringify({ '@context': 'https://schema.org', ...block }).replaceAll('<', '\\u003c') : [],
  );
}
