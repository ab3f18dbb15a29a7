import { readOutline } from '../../src/pipeline/document';
import { projectFolders } from '../../src/pipeline/folders';
import { whyHidden } from '../../src/site/publication';
import { listArticles } from '../../src/site/check';
import { copyProject } from '../scratch/project';
import { generateAdvisories } from './builds/advisories';
import { generateArticles } from './builds/articles';
import { buildCold, gatsbyProject, type Built } from './builds/project';
import type { Options } from './options';
import { temporary } from './tools';

export const ARTICLE = '/blog/sql-injection-blog';

/** Home, a service, the blog, an advisory, a policy, the pages for buyers, and the site's three tools. */
export const PAGES = [
  '/',
  '/services/application-security/web-application-security-in-chennai',
  '/blog',
  '/blog/cve-2025-7850',
  '/privacy-policy',
  '/contact',
  '/sample-report',
  '/compliance',
  '/scope',
  '/advisories',
  '/advisories/check',
  '/search',
];

/** What the parts share. Each site is built when it is first asked for. */
export interface Bench extends Options {
  realArticles: number;
  /** The project as it was at the start, so that an edit during the run cannot skew a comparison. */
  source: string;
  /** The site as it stands. */
  small: () => Promise<Built>;
  /** The same, filled up with generated articles. */
  large: () => Promise<Built>;
  /** The same, with as many generated advisories in their place. */
  advisories: () => Promise<Built>;
}

function countPublished(): number {
  const articles = listArticles(projectFolders());
  return articles.filter((place) => !whyHidden(readOutline(place).meta, new Date())).length;
}

function once<T>(make: () => Promise<T>): () => Promise<T> {
  let made: Promise<T> | undefined;
  return () => (made ??= make());
}

export function createBench(options: Options): Bench {
  const realArticles = countPublished();
  if (options.articles <= realArticles)
    throw new Error(`--articles must be more than the ${realArticles} that the site already has.`);
  const source = temporary(copyProject());
  return {
    ...options,
    source,
    realArticles,
    small: once(() => buildCold(gatsbyProject(source, []))),
    advisories: once(() => buildCold(gatsbyProject(source, generateAdvisories(options.articles)))),
    large: once(() =>
      buildCold(gatsbyProject(source, generateArticles(options.articles).slice(realArticles))),
    ),
  };
}
