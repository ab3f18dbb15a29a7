import { lastChange, newestChange } from '../../../advisory/last-change';
import { csafPath } from '../../../advisory/links';
import { highestSeverity } from '../../../advisory/severity';
import type { Advisory, AdvisoryArticle, Vulnerability } from '../../../advisory/types';
import { toUri } from '../../../advisory/uri';
import type { Company } from '../../../pipeline/settings';

/** A published article. Its dates are ISO 8601 instants. */
export interface FeedArticle extends Omit<AdvisoryArticle, 'advisory'> {
  author: string | null;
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

/** XML cannot hold control characters or half a surrogate pair, even escaped. One would break the whole feed. */
function escapeXml(text: string): string {
  return text
    .replace(/[^\t\n\r\u0020-\uD7FF\uE000-\uFFFD\u{10000}-\u{10FFFF}]/gu, '')
    .replace(/[&<>"]/g, (character) => `&#${character.charCodeAt(0)};`);
}

const element = (name: string, text: string): string => `<${name}>${escapeXml(text)}</${name}>`;
const link = (rel: string, type: string, href: string): string =>
  `<link rel="${rel}" type="${type}" href="${escapeXml(href)}"/>`;

export function severityLabel(advisory: Advisory): string {
  return highestSeverity(advisory) ?? 'Not scored';
}

function describeFlaw({ cve, rating, kevAdded }: Vulnerability): string {
  const score = rating
    ? `${rating.score.toFixed(1)} ${rating.severity} (CVSS ${rating.version})`
    : 'not scored';
  return `${cve}: ${score}${kevAdded ? ', known to be exploited' : ''}.`;
}

function entry(article: FeedArticle, company: Company): string[] {
  const { advisory } = article;
  const url = toUri(article.route, company.url);
  const flaws = advisory?.vulnerabilities ?? [];
  const terms = [...article.categories, ...flaws.map(({ cve }) => cve)];
  const children = [
    element('id', url),
    element('title', article.title),
    link('alternate', 'text/html', url),
    element('published', article.date),
    element('updated', lastChange(article)),
    `<author>${element('name', article.author ?? company.name)}</author>`,
    element('summary', [article.description, ...flaws.map(describeFlaw)].join(' ')),
    ...terms.map((term) => `<category term="${escapeXml(term)}"/>`),
    ...(advisory
      ? [
          `<category scheme="https://www.first.org/cvss/" term="${severityLabel(advisory)}"/>`,
          link('related', 'application/json', toUri(csafPath(article), company.url)),
        ]
      : []),
  ];
  return ['<entry>', ...children.map((line) => `  ${line}`), '</entry>'];
}

export function atomFeed({ title, path, page, articles }: Feed, company: Company): string {
  const self = toUri(path, company.url);
  const children = [
    element('id', self),
    element('title', title),
    link('self', 'application/atom+xml', self),
    link('alternate', 'text/html', toUri(page, company.url)),
    element('updated', newestChange(articles)),
    `<author>${element('name', company.name)}</author>`,
    ...articles.flatMap((article) => entry(article, company)),
  ];
  return [
    '<?xml version="1.0" encoding="utf-8"?>',
    '<feed xmlns="http://www.w3.org/2005/Atom" xml:lang="en">',
    ...children.map((line) => `  ${line}`),
    '</feed>\n',
  ].join('\n');
}
