import { pipeline } from 'node:stream/promises';
import { advisoryData } from '../inventory/advisory-data';
import { MAX_MEGABYTES, UnreadableInventory, type Inventory } from '../inventory/inventory';
import { matcherFor, type Matcher } from '../inventory/match/matcher';
import { readInventory } from '../inventory/read';
import { scan } from '../inventory/scan';
import { printable } from '../text/printable';
import { readFile, UnreadableFile } from '../text/read-file';
import { runCommand, Refusal, type Arguments } from './command';
import { readArticles } from './scan/articles';
import { asJson } from './scan/json';
import { asText, unreadSentence } from './scan/report';

const USAGE = `Usage: npm run scan -- FILE [--json] [--drafts]
Checks an inventory against this site's advisories: an asset tool's export as CSV or TSV, lines of
product and version, a package manager's list, purls, CycloneDX, SPDX JSON, package-lock.json or requirements.txt.
  --json    Prints one array, with an element for each item and flaw that names it
  --drafts  Also uses drafts and scheduled advisories
Exits 1 when something is affected. Exits 2 when it may have missed something: it cannot read the file,
or a line that names a known product, or an advisory has an error.`;

function inventoryIn(file: string, typed: string, { findMentions }: Matcher): Inventory {
  try {
    return readInventory(readFile(file, MAX_MEGABYTES * 2 ** 20), findMentions, { fileName: typed });
  } catch (error) {
    if (!(error instanceof UnreadableInventory || error instanceof UnreadableFile)) throw error;
    throw new Refusal(`${typed}: error: ${printable(error.message)}`);
  }
}

async function run({ flags, words, pathOf }: Arguments<'json' | 'drafts'>): Promise<number> {
  const [typed, ...others] = words;
  if (!typed || others.length > 0) throw new Refusal(`Name one file.\n${USAGE}`);
  const { articles, isComplete } = await readArticles(flags.has('drafts'));
  const matcher = matcherFor(advisoryData(articles));
  const inventory = inventoryIn(pathOf(typed), typed, matcher);
  const { items, unread } = inventory;
  for (const each of unread)
    console.error(printable(`${typed}: ${each.product ? 'error' : 'warning'}: ${unreadSentence(each)}`));
  if (items.length === 0 && unread.length > 0) {
    const fix = inventory.columns ? ' Head the columns "Product" and "Version".' : '';
    throw new Refusal(`${typed}: error: No item could be read.${fix}`);
  }

  const results = await scan(items, matcher);
  if (flags.has('json')) await pipeline(asJson(results), process.stdout, { end: false });
  else console.log(asText(results, inventory));
  if (!isComplete || unread.some(({ product }) => product)) return 2;
  return results.some(({ section }) => section === 'affected') ? 1 : 0;
}

void runCommand({ name: 'scan', usage: USAGE, flags: ['json', 'drafts'], refusalCode: 2, run });
