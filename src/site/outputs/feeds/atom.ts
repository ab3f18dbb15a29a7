import { toXml } from 'xast-util-to-xml';
import { x } from 'xastscript';
import { lastChange, newestChange } from '../../../advisory/last-change';
import { csafPath } from '../../../advisory/links';
import { highestSeverity } from '../../../advisory/severity';
import type { Advisory, AdvisoryArticle, Vulnerability } from '../../../advisory/types';
import { toUri } from '../../../advisory/uri';
import type { Company } from '../../../pipeline/settings';

/** A published article. Its dates are ISO 8601 instants. */
export interface FeedArticle extends Omit<AdvisoryArticle, 'advisory'> {
  author: string[];
  categories: string[];
  advisory: Advisory | null;
}

interface Feed {
  title: string;
  path: string;
  /** The page that lists the same articles. */
  page: string;
  articles: FeedArticle[];
}

type Element = ReturnType<typeof x>;

/** XML cannot hold half a surrogate pair or U+FFFF, even escaped. One would break the whole feed. */
const NOT_XML = /[\uD800-\uDFFF\uFFFE\uFFFF]/gu;

const link = (rel: string, type: string, href: string): Element => x('link', { rel, type, href });

export function severityLabel(advisory: Advisory): string {
  return highestSeverity(advisory) ?? 'Not scored';
}

function describeFlaw({ cve, rating, kevAdded }: Vulnerability): string {
  const score = rating
    ? `${rating.score.toFixed(1)} ${rating.severity} (CVSS ${rating.version})`
    : 'not scored';
  return `${cve}: ${score}${kevAdded ? ', known to be exploited' : ''}.`;
}

function entry(article: FeedArticle, company: Company): Element {
  const { advisory } = article;
  const url = toUri(article.route, company.url);
  const flaws = advisory?.vulnerabilities ?? [];
  const terms = [...article.categories, ...flaws.map(({ cve }) => cve)];
  return x('entry', [
    x('id', url),
    x('title', article.title),
    link('alternate', 'text/html', url),
    x('published', article.date),
    x('updated', lastChange(article)),
    ...(article.author.length > 0 ? article.author : [company.name]).map((name) =>
      x('author', [x('name', name)]),
    ),
    x('summary', [article.description, ...flaws.map(describeFlaw)].join(' ')),
    ...terms.map((term) => x('category', { term })),
    advisory && x('category', { scheme: 'https://www.first.org/cvss/', term: severityLabel(advisory) }),
    advisory && link('related', 'application/json', toUri(csafPath(article), company.url)),
  ]);
}

export function atomFeed({ title, path, page, articles }: Feed, company: Company): string {
  const self = toUri(path, company.url);
  const feed = x('feed', { xmlns: 'http://www.w3.org/2005/Atom', 'xml:lang': 'en' }, [
    x('id', self),
    x('title', title),
    link('self', 'application/atom+xml', self),
    link('alternate', 'text/html', toUri(page, company.url)),
    x('updated', newestChange(articles)),
    x('author', [x('name', company.name)]),
    ...articles.map((article) => entry(article, company)),
  ]);
  const xml = toXml(feed, { closeEmptyElements: true, tightClose: true });
  // The library leaves ">" as it is, but XML forbids "]]>" in text.
  return `<?xml version="1.0" encoding="utf-8"?>\n${xml.replace(NOT_XML, '').replaceAll(']]>', ']]&gt;')}\n`;
}
