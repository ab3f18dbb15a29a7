import { isListRoute } from '../../blog/listing';
import type { Company } from '../../pipeline/settings';

/** These screens carry the company's tagline in place of a name. */
const UNNAMED = ['/counter', '/welcome'];

function words(slug: string): string {
  return slug.replaceAll('-', ' ').replace(/(?:^| )[a-z]/g, (start) => start.toUpperCase());
}

function nameOf(route: string, name: string | undefined, tagline: string): string {
  const slug = route.slice(route.lastIndexOf('/') + 1);
  if (name === undefined || UNNAMED.includes(route)) return tagline;
  if (isListRoute(route)) return 'Blog';
  if (route.startsWith('/blog/')) return `${words(slug.replace(/-blog$/, ''))} Blog`;
  if (route.startsWith('/services/'))
    return `${words(slug.replace(/-in-chennai|-details|-features?/g, ''))} Services`;
  return route === '/privacy-policy' ? `${name} - ${tagline}` : name;
}

/** The text of `<title>`. Articles and services are named after their addresses, and other pages by `name`. */
export function pageTitle(
  route: string,
  name: string | undefined,
  company: Pick<Company, 'name' | 'tagline'>,
): string {
  return `${nameOf(route, name, company.tagline)} | ${company.name}`;
}
