import { listArticles } from '../site/check';
import { runCommand, type Arguments } from './command';
import { existingFolders } from './folders';
import { loadCatalogue } from './kev/catalogue';
import { follow } from './refresh/follow';
import { hasNews, report } from './refresh/report';
import { readSources, saveSources } from './refresh/sources';

const USAGE = `Usage: npm run refresh [-- FILE]
Does what npm run kev does, then compares every advisory with its CVE records, and prints a report in Markdown.
FILE is a saved KEV catalogue. Exits 0 with no news, 1 with news, and 2 when a source cannot be read.`;

async function run(given: Arguments<never>): Promise<number> {
  const folders = existingFolders();
  const places = listArticles(folders);
  const lastSeen = readSources(folders);
  const outcome = await follow({ folders, places, lastSeen, catalogue: await loadCatalogue(given) });
  console.log(report(outcome));
  saveSources(folders, lastSeen, outcome.sources);
  return hasNews(outcome) ? 1 : 0;
}

// Node ends a crash with 1, which here means news.
runCommand({ name: 'refresh', usage: USAGE, refusalCode: 2, run }).catch((error: unknown) => {
  console.error(error);
  process.exitCode = 2;
});
