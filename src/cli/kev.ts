import { listArticles } from '../site/check';
import { counted } from '../text/counted';
import { runCommand, type Arguments } from './command';
import { existingFolders } from './folders';
import { loadCatalogue } from './kev/catalogue';
import { updateArticle } from './kev/update';

const USAGE = `Usage: npm run kev [-- FILE]
Writes what CISA's catalogue, or a saved copy of it, says of each advisory's flaws, with a revision that tells subscribers.`;

async function run(given: Arguments<never>): Promise<number> {
  const places = listArticles(existingFolders());
  const catalogue = await loadCatalogue(given);
  const updates = places.map((place) => updateArticle(place, catalogue));
  for (const { file, changes, remarks, problem } of updates) {
    for (const line of [...remarks, ...changes]) console.log(`${file}: ${line}`);
    if (problem) console.log(`${file}: error: ${problem}`);
  }
  const changed = updates.filter(({ changes }) => changes.length > 0).length;
  console.log(`KEV catalogue of ${catalogue.released}: ${counted(changed, 'file')} changed.`);
  return updates.some(({ problem }) => problem) ? 1 : 0;
}

void runCommand({ name: 'kev', usage: USAGE, run });
