import { SEARCH_INDEX_PATH } from '../../blog/listing';
import type { Company } from '../../pipeline/settings';
import { brandFiles } from './brand';
import { toCard } from '../cards';
import { feedFiles } from './feeds';
import type { Entry } from '../../gatsby/nodes';
import { writeOutput } from '../public-folder';
import { writePictures } from './pictures/write';
import { categoriesOf, newestFirst } from '../plan/articles';

/** Writes every file that is not a page, and returns their paths under public/. */
export async function writeGenerated(entries: Entry[], company: Company): Promise<string[]> {
  const articles = newestFirst(entries);
  const categories = categoriesOf(articles);
  const cards = await Promise.all(articles.map(({ route, meta }) => toCard(route, meta, categories)));
  const feedArticles = articles.map(({ route, meta }, index) => ({ ...meta, route, ...cards[index] }));
  const files = {
    ...(await brandFiles(company)),
    ...feedFiles({ company, articles: feedArticles }),
    [SEARCH_INDEX_PATH.slice(1)]: JSON.stringify(cards),
    'robots.txt': `User-agent: *\nAllow: /\n\nSitemap: ${company.url}/sitemap-index.xml\n`,
  };
  for (const [name, content] of Object.entries(files)) writeOutput(name, content);
  return [...Object.keys(files), ...(await writePictures(entries))];
}
