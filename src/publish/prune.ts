import fs from 'node:fs';
import path from 'node:path';
import { htmlOfPage } from '../site/public-folder';

/** What Gatsby and the sitemap plugin write afresh, or need again, in every build. */
const GATSBYS_OWN =
  /^(?:(?:chunk-map|webpack\.stats|page-data\/app-data)\.json|sitemap-(?:index|\d+)\.xml|_gatsby\/slices\/[^/]+\.html)$/;

/** The files that one page consists of. */
export function filesOfPage(route: string): string[] {
  const name = route === '/' ? 'index' : route.slice(1);
  const data = `page-data/${name}/page-data.json`;
  const { staticQueryHashes } = JSON.parse(fs.readFileSync(path.join('public', data), 'utf8')) as {
    staticQueryHashes: string[];
  };
  return [htmlOfPage(route), data, ...staticQueryHashes.map((hash) => `page-data/sq/d/${hash}.json`)];
}

/**
 * Deletes all that this build does not refer to. Gatsby leaves behind removed pages, old bundles and whatever
 * `npm start` or a preview wrote, and Netlify keeps public/ between deploys.
 */
export function prune(root: string, wanted: Set<string>, folder = ''): void {
  for (const entry of fs.readdirSync(path.join(root, folder), { withFileTypes: true })) {
    const name = path.posix.join(folder, entry.name);
    const file = path.join(root, name);
    if (entry.isDirectory()) prune(root, wanted, name);
    const isStale = entry.isDirectory()
      ? fs.readdirSync(file).length === 0
      : !wanted.has(name) && !GATSBYS_OWN.test(name);
    if (isStale) fs.rmSync(file, { recursive: true });
  }
}
