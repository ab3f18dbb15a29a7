import fs from 'node:fs';
import path from 'node:path';
import { listStatic } from '../pipeline/file/place';
import { manifestFiles, previewFiles } from '../review';
import { hashedFiles, namedFiles } from '../site/outputs';
import { illustrationFiles } from '../site/outputs/brand/illustrations';
import { csafSigner } from '../site/outputs/feeds/signer';
import type { Files } from '../site/outputs/files';
import { searchFiles } from '../site/outputs/search';
import { planRedirects } from '../site/plan/pages';
import { htmlOfPage } from '../site/public-folder';
import { isPreview } from '../site/publication';
import type { PlannedSite, Site } from '../site/site';
import { decode } from '../text/decode';
import { filesOfPages, keptBetweenBuilds, readPage } from './gatsby-output';
import { headersFile } from './security/headers';
import { writeToNextSite } from './write';

/** An owner's own rules go first. */
function redirectsFile({ documents, folders }: Site): string {
  const own = path.join(folders.static, '_redirects');
  const rules = [...planRedirects(documents)].map(([old, route]) => `${old} ${route} 301`);
  return [...(fs.existsSync(own) ? [decode(fs.readFileSync(own))] : []), ...rules, ''].join('\n');
}

/** Writes the feeds, the pictures and the search index. They need nothing of Gatsby's, so they are made while webpack runs. */
export async function publishGenerated(site: Site): Promise<void> {
  const files = {
    ...namedFiles({ ...site, signer: await csafSigner() }),
    ...keptBetweenBuilds(await hashedFiles(site)),
  };
  await Promise.all([
    searchFiles(site).then((index) => writeToNextSite(index, site)),
    writeToNextSite(files, site),
  ]);
}

/** Writes the rest of the site, from static/ and from Gatsby's output, which it leaves as it was. */
export async function publishPages(site: PlannedSite, bundles: string[]): Promise<void> {
  const { routes, folders } = site;
  const htmlOf = (route: string): string => readPage(route).toString();
  const files: Files = {
    ...Object.fromEntries(routes.map((route) => [htmlOfPage(route), () => readPage(route)])),
    ...filesOfPages(routes, bundles),
    ...Object.fromEntries(
      listStatic(folders).map((name) => [`/${name}`, () => fs.readFileSync(path.join(folders.static, name))]),
    ),
    ...illustrationFiles(site),
    ...(await (isPreview() ? previewFiles : manifestFiles)(site, htmlOf)),
    '/_redirects': () => redirectsFile(site),
  };
  await writeToNextSite({ ...files, '/_headers': () => headersFile(Object.keys(files), isPreview()) }, site);
}
