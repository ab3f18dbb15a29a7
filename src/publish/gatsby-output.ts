import { limitAsync, mapValues } from 'es-toolkit';
import fs from 'node:fs';
import path from 'node:path';
import type { Files } from '../site/outputs/files';
import { BUILD_FOLDER } from '../site/public-folder';

/** What Gatsby and the sitemap plugin write afresh in every build. */
const GATSBYS_OWN = /^(?:chunk-map\.json|webpack\.stats\.json|sitemap-(?:index|\d+)\.xml)$/;

const inOutput = (address: string): string => path.join(BUILD_FOLDER, 'public', address);

export function readPage(route: string): Buffer {
  return fs.readFileSync(inOutput(route.endsWith('.html') ? route : `${route}/index.html`));
}

/**
 * The scripts, styles and data that these pages refer to. Gatsby's output also holds removed pages, old bundles and a
 * preview's drafts.
 */
export function filesOfPages(routes: string[], bundles: string[]): Files {
  const data = routes.map((route) => `page-data${route === '/' ? '/index' : route}/page-data.json`);
  const queries = data.flatMap(
    (name) =>
      (JSON.parse(fs.readFileSync(inOutput(name), 'utf8')) as { staticQueryHashes: string[] })
        .staticQueryHashes,
  );
  const names = [
    ...bundles,
    ...fs.readdirSync(inOutput('/')).filter((name) => GATSBYS_OWN.test(name)),
    ...data,
    ...queries.map((hash) => `page-data/sq/d/${hash}.json`),
    'page-data/app-data.json',
    '_gatsby/slices/_gatsby-scripts-1.html',
  ];
  return Object.fromEntries(names.map((name) => [`/${name}`, () => fs.readFileSync(inOutput(name))]));
}

/** Two at a time, since drawing a picture takes much memory. Written in one go, so that an error leaves no half file. */
const keep = limitAsync(async (file: string, make: Files[string]): Promise<void> => {
  const content = await make();
  fs.mkdirSync(path.dirname(file), { recursive: true });
  fs.writeFileSync(file, content);
}, 2);

/** Gatsby's output lasts from one build to the next, so a picture that is there already is not drawn again. */
export function keptBetweenBuilds(files: Files): Files {
  return mapValues(files, (make, address) => async () => {
    const kept = inOutput(address);
    if (!fs.existsSync(kept)) await keep(kept, make);
    return fs.readFileSync(kept);
  });
}
