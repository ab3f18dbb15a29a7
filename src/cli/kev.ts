import fs from 'node:fs';
import { displayPath } from '../pipeline/diagnostic';
import { projectFolders } from '../pipeline/folders';
import { listPlaces } from '../site/check';
import { Refusal, runCommand, type Arguments } from './command';
import { download } from './download';
import { readInput } from './input';
import { readCatalogue } from './kev/catalogue';
import { updateArticle } from './kev/update';

const USAGE = `Usage: npm run kev [-- FILE]
Brings every advisory's KEV dates up to date from CISA's catalogue, or from a saved copy of it.`;

const CISA_URL = 'https://www.cisa.gov/sites/default/files/feeds/known_exploited_vulnerabilities.json';

async function run({ words, pathOf }: Arguments<never>): Promise<number> {
  if (words.length > 1) throw new Refusal(`Give one catalogue, or none to download it.\n${USAGE}`);
  const folders = projectFolders();
  if (!fs.existsSync(folders.content))
    throw new Refusal(`There is no folder ${displayPath(folders.content)}. Fix: Check CONTENT_DIR.`);

  const [file] = words;
  const address = process.env.KEV_URL || CISA_URL;
  const notFound = 'has no catalogue at that address. Fix: Check KEV_URL, or give a saved copy.';
  const text = file ? readInput(pathOf(file)) : download({ address, variable: 'KEV_URL', notFound });
  const catalogue = await text.then(readCatalogue).catch((error: unknown) => {
    if (!(error instanceof Refusal)) throw error;
    throw new Refusal(`${file ? `${file}: ` : ''}${error.message}\nNothing was changed.`);
  });

  const articles = listPlaces(folders).filter(({ kind }) => kind === 'article');
  const updates = articles.map((place) => updateArticle(place, catalogue));
  for (const line of updates.flatMap(({ lines }) => lines)) console.log(line);
  const changed = updates.filter(({ outcome }) => outcome === 'changed').length;
  console.log(
    `KEV catalogue of ${catalogue.released}: ${changed} ${changed === 1 ? 'file' : 'files'} changed.`,
  );
  return updates.some(({ outcome }) => outcome === 'failed') ? 1 : 0;
}

void runCommand({ name: 'kev', usage: USAGE, run });
