import fs from 'node:fs';
import type { DataArticle } from '../../advisory/inventory/data';
import { displayPath, isError } from '../../pipeline/diagnostic';
import type { Outline } from '../../pipeline/document';
import { projectFolders, type Folders } from '../../pipeline/folders';
import { whyHidden } from '../../site/publication';
import { Refusal } from '../command';
import { cacheFor } from './cache';

type Article = Pick<Outline, 'route' | 'meta'>;

async function readFrontmatter(folders: Folders): Promise<{ articles: Article[]; refused: string[] }> {
  // Loading the pipeline takes longer than a whole scan from the cache.
  const { readOutline } = await import('../../pipeline/document');
  const { readProducts } = await import('../../pipeline/products');
  const { listPlaces } = await import('../../site/check');
  const outlines = listPlaces(folders)
    .filter(({ kind }) => kind === 'article')
    .map((place) => readOutline(place));
  const refused = [
    ...outlines.filter(({ meta }) => !meta),
    ...readProducts(folders).diagnostics.filter(isError),
  ];
  return {
    articles: outlines.map(({ route, meta }) => ({ route, meta })),
    refused: [...new Set(refused.map(({ file }) => displayPath(file)))],
  };
}

/** The articles in the content folder. */
export async function readArticles(withDrafts: boolean): Promise<DataArticle[]> {
  const folders = projectFolders();
  if (!fs.existsSync(folders.content)) {
    throw new Refusal(`${displayPath(folders.content)}: error: There is no such folder. Check CONTENT_DIR.`);
  }
  const cache = cacheFor<Article[]>([folders.content, 'src', 'package-lock.json']);
  let articles = cache.read();
  if (!articles) {
    const read = await readFrontmatter(folders);
    for (const file of read.refused) {
      console.error(`${file}: warning: It has an error, so it was left out. Run npm run check.`);
    }
    if (read.refused.length === 0) cache.write(read.articles);
    articles = read.articles;
  }
  const now = new Date();
  return articles.flatMap(({ route, meta }) =>
    meta?.kind === 'article' && (withDrafts || !whyHidden(meta, now)) ? [{ ...meta, route }] : [],
  );
}
