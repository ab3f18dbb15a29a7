import fs from 'node:fs';
import pMap from 'p-map';
import sharp from 'sharp';
import { loadRecord } from '../src/site/record';
import { projectFolders } from '../src/pipeline/folders';
import { readSettings } from '../src/pipeline/settings';
import { hashedFiles, namedFiles } from '../src/site/outputs';
import { illustrationFiles } from '../src/site/outputs/brand/illustrations';
import type { Files } from '../src/site/outputs/files';
import { csafSigner } from '../src/site/outputs/feeds/signer';
import { searchFiles } from '../src/site/outputs/search';
import { NEXT_SITE, writeOutput } from '../src/site/public-folder';

async function writeAll(files: Files): Promise<void> {
  const write = async ([address, make]: [string, Files[string]]): Promise<void> =>
    writeOutput(address, await make());
  await pMap(Object.entries(files), write, { concurrency: 2 });
}

/** Gatsby's output lasts from one build to the next, so a picture that is there already is not drawn again. */
function keptBetweenBuilds(files: Files): Files {
  const kept = Object.entries(files).map(([address, make]): [string, Files[string]] => [
    address,
    async () => {
      if (!fs.existsSync(`public${address}`)) writeOutput(address, await make(), 'public');
      return fs.readFileSync(`public${address}`);
    },
  ]);
  return Object.fromEntries(kept);
}

/** Makes every file that is neither a page nor a bundle. Gatsby starts this, in its own folder, once it has planned the site. */
async function generate(): Promise<void> {
  const folders = projectFolders();
  const { settings } = readSettings(folders);
  if (!settings) throw new Error('site.yaml was broken while the site was being built.');
  const site = { settings, documents: loadRecord('site').documents, folders, now: new Date() };
  // No picture is drawn twice, so sharp's cache would only hold memory.
  sharp.cache(false);
  fs.rmSync(NEXT_SITE, { recursive: true, force: true });
  await writeAll({
    ...(await searchFiles(site)),
    ...namedFiles({ ...site, signer: await csafSigner() }),
    ...illustrationFiles(site),
    ...keptBetweenBuilds(await hashedFiles(site)),
  });
}

void generate();
