import { toXml } from 'xast-util-to-xml';
import { x } from 'xastscript';
import { csafPath } from '../csaf/address';
import { idsOf } from '../../advisory/flaws';
import { lastChange, newestChange } from '../../advisory/history';
import { entryPath } from '../../advisory/identity';
import { PRODUCTS_ROUTE } from '../../advisory/links';
import { NOT_SCORED } from '../../advisory/listing';
import type { Advisory, AdvisoryArticle } from '../../advisory/model';
import { highestSeverity } from '../../advisory/severity';
import { toUri } from '../uri';
import { affectedProducts, entryContent, entrySummary, type Element } from './entry-text';

/** A published article. Its dates are ISO 8601 instants. */
export interface FeedArticle extends Omit<AdvisoryArticle, 'advisory'> {
  author: string[];
  categories: string[];
  advisory: Advisory | null;
}

interface Company {
  name: string;
  url: string;
}

export interface Feed {
  title: string;
  path: string;
  /** The page that lists the same articles. */
  page: string;
  articles: FeedArticle[];
  /** Feed readers show titles and little else, so a feed of advisories puts the severity there. */
  showsSeverity: boolean;
}

/** XML cannot hold half a surrogate pair or U+FFFF, even escaped. One would break the whole feed. */
const NOT_XML = /[\uD800-\uDFFF\uFFFE\uFFFF]/gu;

const link = (rel: string, type: string, href: string): Element => x('link', { rel, type, href });

/** In a product's feed, an advisory holds only the flaws that affect that product, which may be none. */
function labelOfEntry(advisory: Advisory): string {
  if (advisory.withdrawn) return 'Withdrawn';
  return advisory.vulnerabilities.length > 0 ? (highestSeverity(advisory) ?? NOT_SCORED) : 'Not affected';
}

function advisoryElements(article: AdvisoryArticle, siteUrl: string): Element[] {
  const { advisory } = article;
  const always = [
    x('summary', entrySummary(article)),
    link('related', 'application/json', toUri(csafPath(article), siteUrl)),
  ];
  if (advisory.withdrawn) return always;
  const hasFlaws = advisory.vulnerabilities.length > 0;
  return [
    ...always,
    entryContent(article),
    ...advisory.vulnerabilities.flatMap(idsOf).map((term) => x('category', { term })),
    ...(hasFlaws
      ? [x('category', { scheme: 'https://www.first.org/cvss/', term: labelOfEntry(advisory) })]
      : []),
    ...affectedProducts(article).map((term) =>
      x('category', { scheme: toUri(PRODUCTS_ROUTE, siteUrl), term }),
    ),
  ];
}

function entry(article: FeedArticle, id: string, showsSeverity: boolean, company: Company): Element {
  const { advisory, title } = article;
  const isLabelled = advisory && (showsSeverity || advisory.withdrawn);
  return x('entry', [
    x('id', toUri(id, company.url)),
    x('title', isLabelled ? `[${labelOfEntry(advisory)}] ${title}` : title),
    link('alternate', 'text/html', toUri(article.route, company.url)),
    x('published', article.date),
    x('updated', lastChange(article)),
    ...(article.author.length > 0 ? article.author : [company.name]).map((name) =>
      x('author', [x('name', name)]),
    ),
    ...article.categories.map((term) => x('category', { term })),
    ...(advisory
      ? advisoryElements({ ...article, advisory }, company.url)
      : [x('summary', article.description)]),
  ]);
}

export function atomFeed({ title, path, page, articles, showsSeverity }: Feed, company: Company): string {
  const self = toUri(path, company.url);
  // `advisory.id` may repeat a name that a plain article has left behind. That article then goes by its address.
  const taken = new Set(articles.filter(({ advisory }) => advisory).map(entryPath));
  const idOf = (article: FeedArticle): string =>
    !article.advisory && taken.has(entryPath(article)) ? article.route : entryPath(article);
  const feed = x('feed', { xmlns: 'http://www.w3.org/2005/Atom', 'xml:lang': 'en' }, [
    x('id', self),
    x('title', title),
    link('self', 'application/atom+xml', self),
    link('alternate', 'text/html', toUri(page, company.url)),
    x('updated', newestChange(articles)),
    x('author', [x('name', company.name)]),
    ...articles.map((article) => entry(article, idOf(article), showsSeverity, company)),
  ]);
  const xml = toXml(feed, { closeEmptyElements: true, tightClose: true });
  // The library leaves ">" as it is, but XML forbids "]]>" in text.
  return `<?xml version="1.0" encoding="utf-8"?>\n${xml.replace(NOT_XML, '').replaceAll(']]>', ']]&gt;')}\n`;
}
