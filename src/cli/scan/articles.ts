import fs from 'node:fs';
import path from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import type { DataArticle } from '../../inventory/data';
import { displayPath, isError } from '../../pipeline/diagnostic';
import type { Outline } from '../../pipeline/document';
import { projectFolders, type Folders } from '../../pipeline/folders';
import { whyHidden } from '../../site/publication';
import { Refusal } from '../command';
import { cacheFor, stampsOf, type Stamps } from './cache';

/** The content folder as it was last read. */
interface Reading {
  stamps: Stamps;
  articles: Pick<Outline, 'file' | 'route' | 'meta'>[];
  /** The files that have an error. */
  refused: string[];
}

/** Reads only the articles that have changed since the `last` reading. All of 1,000 would take seconds. */
async function readChanged(folders: Folders, stamps: Stamps, last: Reading | null): Promise<Reading> {
  // Loaded only here, since loading the pipeline takes as long as a whole scan from the cache.
  const { readOutline } = await import('../../pipeline/document');
  const { readProducts } = await import('../../pipeline/products');
  const { listFiles, locate } = await import('../../pipeline/file/place');
  const unchanged =
    last?.articles.filter(({ file }) => file in stamps && last.stamps[file] === stamps[file]) ?? [];
  const known = new Map(unchanged.map((article) => [article.file, article]));
  const articles = listFiles(folders.content).flatMap((file) => {
    const place = locate(file, folders);
    if (place?.kind !== 'article') return [];
    const { route, meta } = known.get(file) ?? readOutline(place);
    return [{ file, route, meta }];
  });
  const refused = [
    ...articles.filter(({ meta }) => !meta),
    ...readProducts(folders).diagnostics.filter(isError),
  ];
  return { stamps, articles, refused: [...new Set(refused.map(({ file }) => displayPath(file)))] };
}

/** The articles in the content folder. */
export async function readArticles(withDrafts: boolean): Promise<DataArticle[]> {
  const folders = projectFolders();
  if (!fs.existsSync(folders.content)) {
    throw new Refusal(`${displayPath(folders.content)}: error: There is no such folder. Check CONTENT_DIR.`);
  }
  // What an article means also depends on the code and on the list of products.
  const cache = cacheFor<Reading>('src', 'package-lock.json', path.join(folders.content, 'products.yaml'));
  const stamps = stampsOf(folders.content);
  let reading = cache.read();
  if (!reading || !isDeepStrictEqual(reading.stamps, stamps)) {
    reading = await readChanged(folders, stamps, reading);
    cache.write(reading);
  }
  for (const file of reading.refused) {
    console.error(`${file}: warning: It has an error, so it was left out. Run npm run check.`);
  }
  const now = new Date();
  return reading.articles.flatMap(({ route, meta }) =>
    meta?.kind === 'article' && (withDrafts || !whyHidden(meta, now)) ? [{ ...meta, route }] : [],
  );
}
