import fs from 'node:fs';
import path from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { partition } from 'es-toolkit';
import type { DataArticle } from '../../inventory/data';
import { displayPath, isError } from '../../pipeline/diagnostic';
import type { Outline } from '../../pipeline/document';
import { type Folders } from '../../pipeline/folders';
import { whyHidden } from '../../site/publication';
import { decode } from '../../text/decode';
import { existingFolders } from '../folders';
import { cacheFor, stampsOf, type Stamps } from './cache';

/** The content folder as it was last read. */
interface Reading {
  stamps: Stamps;
  articles: (Pick<Outline, 'file' | 'route' | 'meta'> & { hasError: boolean })[];
  /** The path of `products.yaml`, if it has an error. */
  brokenProducts?: string;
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
  const articles = listFiles(folders.content).flatMap((file): Reading['articles'] => {
    const place = locate(file, folders);
    if (place?.kind !== 'article') return [];
    const kept = known.get(file);
    if (kept) return [kept];
    const { route, meta, diagnostics } = readOutline(place);
    return [{ file, route, meta, hasError: !meta || diagnostics.some(isError) }];
  });
  const brokenProducts = readProducts(folders).diagnostics.find(isError)?.file;
  return { stamps, articles, brokenProducts };
}

/** Its frontmatter may be unreadable, so its text must tell. An error in a plain post or a draft hides no finding. */
function mayHideFindings(file: string, withDrafts: boolean): boolean {
  const text = decode(fs.readFileSync(file));
  // The text below the frontmatter may quote the line that makes a draft.
  const [, frontmatter = ''] = text.split(/^(?:-{3,}|\.\.\.)\s*$/m, 2);
  const isLeftOut = !withDrafts && /^draft: true\s*$/m.test(frontmatter);
  return /(?:advisory|fected|device)\W?\s*:/i.test(text) && !isLeftOut;
}

/** The articles in the content folder. They are not complete while an advisory, or the list of products, has an error. */
export async function readArticles(
  withDrafts: boolean,
): Promise<{ articles: DataArticle[]; isComplete: boolean }> {
  const folders = existingFolders();
  // What an article means also depends on the code and on the list of products.
  const cache = cacheFor<Reading>('src', 'package-lock.json', path.join(folders.content, 'products.yaml'));
  const stamps = stampsOf(folders.content);
  let reading = cache.read();
  if (!reading || !isDeepStrictEqual(reading.stamps, stamps)) {
    reading = await readChanged(folders, stamps, reading);
    cache.write(reading);
  }
  const broken = reading.articles.flatMap(({ file, hasError }) => (hasError ? [file] : []));
  const [errors, warnings] = partition(broken, (file) => mayHideFindings(file, withDrafts));
  if (reading.brokenProducts) errors.push(reading.brokenProducts);
  for (const file of errors)
    console.error(
      `${displayPath(file)}: error: It has an error, so the scan may have missed something. Run npm run check.`,
    );
  for (const file of warnings)
    console.error(`${displayPath(file)}: warning: It has an error. Run npm run check.`);
  const now = new Date();
  const articles = reading.articles.flatMap(({ route, meta }) =>
    meta?.kind === 'article' && (withDrafts || !whyHidden(meta, now)) ? [{ ...meta, route }] : [],
  );
  return { articles, isComplete: errors.length === 0 };
}
