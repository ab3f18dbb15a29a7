import { lastChange, newestChange } from '../advisory/history';
import { ADVISORIES_ROUTE } from '../advisory/links';
import { newestFirst } from '../site/plan/articles';
import { plannedSite } from './adapter';

interface Page {
  path: string;
  lastmod?: string;
}

/** Each article is dated by its last change, and each list by its newest. Other pages have no date that is sure to be true. */
function resolvePages({ allSitePage }: { allSitePage: { nodes: Page[] } }): Page[] {
  const articles = newestFirst(plannedSite().documents).map(({ route, meta }) => ({ ...meta, route }));
  const dates = new Map(articles.map((article) => [article.route, lastChange(article)]));
  const advisories = articles.filter(({ advisory }) => advisory);
  if (articles.length > 0) dates.set('/blog', newestChange(articles));
  if (advisories.length > 0) dates.set(ADVISORIES_ROUTE, newestChange(advisories));
  return allSitePage.nodes.map(({ path }) => ({ path, lastmod: dates.get(path) }));
}

export const sitemapPlugin = {
  resolve: 'gatsby-plugin-sitemap',
  options: { resolvePages, serialize: ({ path, lastmod }: Page) => ({ url: path, lastmod }) },
};
