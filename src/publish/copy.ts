import fs from 'node:fs';
import path from 'node:path';
import { htmlOfPage, NEXT_SITE } from '../site/public-folder';

/** What Gatsby and the sitemap plugin write afresh in every build. */
const GATSBYS_OWN = /^(?:chunk-map\.json|webpack\.stats\.json|sitemap-(?:index|\d+)\.xml)$/;

/**
 * Copies to the next site only what this build refers to. Gatsby's output also holds removed pages, old bundles and a
 * preview's drafts. `files` are addresses, or paths under `source`.
 */
export function copySite(source: string, routes: string[], files: string[]): void {
  const copy = (from: string, to = from): void => {
    fs.mkdirSync(path.dirname(path.join(NEXT_SITE, to)), { recursive: true });
    fs.copyFileSync(path.join(source, from), path.join(NEXT_SITE, to));
  };
  const shared = new Set([
    ...files,
    ...fs.readdirSync(source).filter((name) => GATSBYS_OWN.test(name)),
    'page-data/app-data.json',
    '_gatsby/slices/_gatsby-scripts-1.html',
  ]);
  for (const route of routes) {
    const data = `page-data/${route === '/' ? 'index' : route.slice(1)}/page-data.json`;
    copy(route.endsWith('.html') ? route : `${route}/index.html`, htmlOfPage(route));
    copy(data);
    const { staticQueryHashes } = JSON.parse(fs.readFileSync(path.join(source, data), 'utf8')) as {
      staticQueryHashes: string[];
    };
    for (const hash of staticQueryHashes) shared.add(`page-data/sq/d/${hash}.json`);
  }
  for (const name of shared) copy(name);
}
