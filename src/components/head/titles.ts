import { isListRoute } from '../../blog/listing';
import type { Company } from '../../pipeline/settings';

/** These screens carry the company's tagline in place of a name. */
const UNNAMED = ['/counter', '/welcome'];

function words(slug: string): string {
  return slug.replaceAll('-', ' ').replace(/(?:^| )[a-z]/g, (start) => start.toUpperCase());
}

/** What a page could be called. The not-found page has no name. */
interface Names {
  name: string | undefined;
  headline: string;
  /** The file's own `pageTitle`. */
  chosen: string | undefined;
}

type Owner = Pick<Company, 'name' | 'tagline' | 'pageTitles'>;

function fromAddress(route: string): string {
  const slug = route.slice(route.lastIndexOf('/') + 1);
  return route.startsWith('/blog/')
    ? `${words(slug.replace(/-blog$/, ''))} Blog`
    : `${words(slug.replace(/-in-chennai|-details|-features?/g, ''))} Services`;
}

function nameOf(route: string, { name, headline, chosen }: Names, { tagline, pageTitles }: Owner): string {
  if (chosen) return chosen;
  if (name === undefined || UNNAMED.includes(route)) return tagline;
  if (isListRoute(route)) return 'Blog';
  if (/^\/(?:blog|services)\//.test(route)) return pageTitles === 'headline' ? headline : fromAddress(route);
  return route === '/privacy-policy' ? `${name} - ${tagline}` : name;
}

/** The text of `<title>`. Unless the owner says otherwise, articles and services are named after their addresses. */
export function pageTitle(route: string, names: Names, company: Owner): string {
  return `${nameOf(route, names, company)} | ${company.name}`;
}
