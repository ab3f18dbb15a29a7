import { categoryKey, PAGE_SIZE, pageRoute } from '../../blog/listing';
import { whyHidden } from '../publication';
import type { Entry } from '../../gatsby/nodes';
import { categoriesOf, newestFirst, relatedArticles, ROW_LENGTH, type ArticleEntry } from './articles';

export interface PlannedPage {
  route: string;
  /** A file's name in src/templates. */
  template: string;
  context: Record<string, unknown>;
}

function hasAdvisoryFacts({ meta }: ArticleEntry): boolean {
  return meta.advisory !== null || meta.affected.length > 0;
}

/** Every page of the site, given the files that are to be shown. */
export function planPages(entries: Entry[], now: Date): PlannedPage[] {
  const articles = newestFirst(entries);
  const categories = categoriesOf(articles);
  const related = relatedArticles(articles);
  const byRoute = new Map(
    entries.flatMap((entry) =>
      [entry.route, ...(entry.meta?.redirectFrom ?? [])].map((route) => [route, entry]),
    ),
  );
  const idOf = (route: string | null): string => byRoute.get(route ?? '')?.id ?? '';

  /** The variables of a `cards` query. A page's context goes to the browser, so it names only what the page shows. */
  const showing = (
    shown: ArticleEntry[],
    ...others: ArticleEntry[]
  ): { cards: string[]; categoryNames: string[] } => {
    const used = new Set([...shown, ...others].flatMap(({ meta }) => meta.categories.map(categoryKey)));
    return {
      cards: shown.map(({ id }) => id),
      categoryNames: categories.filter((name) => used.has(categoryKey(name))),
    };
  };

  const articlePages = articles.map((article, index): PlannedPage => {
    const { id, route, meta } = article;
    const template = hasAdvisoryFacts(article) ? 'advisory' : 'article';
    return {
      route,
      template,
      context: { id, whyHidden: whyHidden(meta, now), ...showing(related[index] ?? [], article) },
    };
  });

  const pageCount = Math.max(1, Math.ceil(articles.length / PAGE_SIZE));
  const listPages = Array.from({ length: pageCount }, (_, index): PlannedPage => {
    const { cards } = showing(articles.slice(index * PAGE_SIZE, (index + 1) * PAGE_SIZE));
    const context = {
      id: idOf('/blog'),
      page: index + 1,
      total: articles.length,
      cards,
      categoryNames: categories,
    };
    return { route: pageRoute(index + 1), template: 'blog', context };
  });

  const otherPages = entries.flatMap(({ id, route, meta }): PlannedPage[] => {
    if (meta?.kind === 'policy') return [{ route, template: 'policy', context: { id } }];
    if (meta?.kind === 'service') {
      const named = articles.filter((article) => meta.related.some((link) => byRoute.get(link) === article));
      // A short list is filled up to a whole row with the named articles' own neighbours.
      const neighbours = named.flatMap((article) => related[articles.indexOf(article)] ?? []);
      const suggested = [...new Set([...named, ...neighbours])].slice(0, Math.max(ROW_LENGTH, named.length));
      return [
        { route, template: 'service', context: { id, partner: idOf(meta.partner), ...showing(suggested) } },
      ];
    }
    if (meta?.kind !== 'page' || route === '/blog' || route === '/contact') return [];
    return [{ route, template: 'page', context: { id, ...showing(articles.slice(0, ROW_LENGTH)) } }];
  });

  const advisoryIds = articles.filter(hasAdvisoryFacts).map(({ id }) => id);
  return [
    ...articlePages,
    ...listPages,
    ...otherPages,
    { route: '/contact', template: 'contact', context: { id: idOf('/contact') } },
    { route: '/advisories', template: 'advisories', context: { ids: advisoryIds } },
    { route: '/404.html', template: 'not-found', context: {} },
  ];
}
