import { memoize } from 'es-toolkit';
import { createHash } from 'node:crypto';
import { INVENTORY_ROUTE } from '../../inventory/data';
import { categoryKey, PAGE_SIZE, pageRoute } from '../../blog/listing';
import { SCOPE_ROUTE } from '../../contact/routes';
import { displayPath } from '../../pipeline/diagnostic';
import type { Outline } from '../../pipeline/document';
import type { Kind, Meta } from '../../pipeline/kinds';
import { SEARCH_ROUTE } from '../../search/address';
import { whyHidden } from '../publication';
import { planAdvisoryPages } from './advisories';
import { categoriesOf, newestFirst, relatedArticles, ROW_LENGTH, type ArticleOutline } from './articles';
import type { PlannedPage } from './planned-page';

export const NOT_FOUND_ROUTE = '/404.html';

const idOfFile = memoize((file: string) =>
  createHash('md5').update(displayPath(file)).digest('hex').slice(0, 16),
);

/** The id of a file's node, by which its page's query finds it. */
export const nodeId = ({ file }: { file: string }): string => idOfFile(file);

function hasAdvisoryFacts({ meta }: ArticleOutline): boolean {
  return meta.advisory !== null || meta.affected.length > 0;
}

function hasScopeQuestions({ meta }: Outline): boolean {
  return !!meta && 'scopeQuestions' in meta && meta.scopeQuestions.length > 0;
}

/** What the layout needs to know of any page. */
export interface FrameContext {
  /** For a page that production leaves out. `until` is a scheduled article's date. */
  hidden?: { kind: Kind; until: string | null };
  pageTitle?: string;
}

function frameContext(meta: Meta | null, now: Date): FrameContext {
  if (!meta) return {};
  const reason = whyHidden(meta, now);
  const until = reason === 'scheduled' && meta.kind === 'article' ? meta.date : null;
  return {
    ...(reason && { hidden: { kind: meta.kind, until } }),
    ...(meta.pageTitle && { pageTitle: meta.pageTitle }),
  };
}

/** Old addresses, and where they lead. */
export function planRedirects(documents: Outline[]): Map<string, string> {
  return new Map(
    documents.flatMap(({ route, meta }) => (meta?.redirectFrom ?? []).map((old) => [old, route])),
  );
}

/** Every page of the site, given the files that are to be shown. */
export function planPages(documents: Outline[], now: Date): PlannedPage[] {
  const articles = newestFirst(documents);
  const categories = categoriesOf(articles);
  const related = relatedArticles(articles);
  const byRoute = new Map(
    documents.flatMap((outline) =>
      [outline.route, ...(outline.meta?.redirectFrom ?? [])].map((route) => [route, outline]),
    ),
  );
  const idOf = (route: string | null): string => {
    const outline = byRoute.get(route ?? '');
    return outline ? nodeId(outline) : '';
  };

  /** The variables of a `cards` query. A page's context goes to the browser, so it names only what the page shows. */
  const showing = (
    shown: ArticleOutline[],
    ...others: ArticleOutline[]
  ): { cards: string[]; categoryNames: string[] } => {
    const used = new Set([...shown, ...others].flatMap(({ meta }) => meta.categories.map(categoryKey)));
    return {
      cards: shown.map(nodeId),
      categoryNames: categories.filter((name) => used.has(categoryKey(name))),
    };
  };

  const articlePages = articles.map((article, index): PlannedPage => {
    const { route } = article;
    const template = hasAdvisoryFacts(article) ? 'advisory' : 'article';
    return {
      route,
      template,
      context: {
        id: nodeId(article),
        ...showing(related[index] ?? [], article),
      },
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

  const advisories = articles
    .filter(({ meta }) => meta.advisory && !meta.advisory.withdrawn)
    .slice(0, ROW_LENGTH);
  const otherPages = documents.flatMap((outline): PlannedPage[] => {
    const { route, meta } = outline;
    const id = nodeId(outline);
    if (!meta || meta.kind === 'article' || route === '/blog' || route === '/contact') return [];
    if (meta.kind === 'service') {
      const named = articles.filter((article) => meta.related.some((link) => byRoute.get(link) === article));
      // A short list is filled up to a whole row with the named articles' own neighbours.
      const neighbours = named.flatMap((article) => related[articles.indexOf(article)] ?? []);
      const suggested = [...new Set([...named, ...neighbours])].slice(0, Math.max(ROW_LENGTH, named.length));
      return [
        { route, template: 'service', context: { id, partner: idOf(meta.partner), ...showing(suggested) } },
      ];
    }
    if (meta.kind !== 'page') return [{ route, template: meta.kind, context: { id } }];
    const template = route === SCOPE_ROUTE && documents.some(hasScopeQuestions) ? 'scope' : 'page';
    const latest = showing(articles.slice(0, ROW_LENGTH), ...advisories);
    return [{ route, template, context: { id, ...latest, advisories: advisories.map(nodeId) } }];
  });

  const pages: PlannedPage[] = [
    ...articlePages,
    ...listPages,
    ...otherPages,
    { route: '/contact', template: 'contact', context: { id: idOf('/contact') } },
    ...(byRoute.has(SEARCH_ROUTE) ? [] : [{ route: SEARCH_ROUTE, template: 'search' as const, context: {} }]),
    ...planAdvisoryPages(documents),
    { route: INVENTORY_ROUTE, template: 'inventory', context: {} },
    { route: NOT_FOUND_ROUTE, template: 'not-found', context: {} },
  ];
  return pages.map((page) => ({
    ...page,
    context: { ...page.context, ...frameContext(byRoute.get(page.route)?.meta ?? null, now) },
  }));
}
