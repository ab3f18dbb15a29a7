import fs from 'node:fs';
import { advisoryData } from '../inventory/data';
import {
  refuseLargeFile,
  UnreadableInventory,
  type Inventory,
  type IsKnown,
} from '../inventory/inventory';
import { readInventory } from '../inventory/read';
import { scannerFor } from '../inventory/scan';
import { SCHEMES } from '../versions/schemes/all';
import { runCommand, Refusal, type Arguments } from './command';
import { readArticles } from './scan/articles';
import { asJson, asText, printable } from './scan/report';

const USAGE = `Usage: npm run scan -- FILE [--json] [--drafts]
Checks an inventory against this site's advisories: lines of product and version, purls, CSV or TSV,
CycloneDX, SPDX JSON, package-lock.json or requirements.txt.
  --json    Prints one array, with an element for each item and flaw that names it
  --drafts  Also uses drafts and scheduled advisories
Exits 1 when something is affected, and 2 when it cannot read the file.`;

function readFile(file: string, typed: string, isKnown: IsKnown): Inventory {
  try {
    refuseLargeFile(fs.statSync(file).size);
    return readInventory(fs.readFileSync(file), typed, isKnown);
  } catch (error) {
    if (error instanceof UnreadableInventory)
      throw new Refusal(`${typed}: error: ${printable(error.message)}`);
    const { code, syscall } = error as NodeJS.ErrnoException;
    if (!syscall) throw error;
    throw new Refusal(`${typed}: error: The file cannot be read (${code}). Check its name and permissions.`);
  }
}

async function run({ flags, words, pathOf }: Arguments<'json' | 'drafts'>): Promise<number> {
  const [typed, ...others] = words;
  if (!typed || others.length > 0) throw new Refusal(`Name one file.\n${USAGE}`);
  const scanner = scannerFor(advisoryData(await readArticles(flags.has('drafts'))), SCHEMES);
  const { items, unread } = readFile(pathOf(typed), typed, scanner.isKnown);
  for (const { place, text, problem } of unread) {
    console.error(printable(`${typed}: warning: ${place} was not checked: "${text}". ${problem}`));
  }
  if (items.length === 0 && unread.length > 0) throw new Refusal(`${typed}: error: No item could be read.`);

  const results = await scanner.scan(items);
  console.log(flags.has('json') ? asJson(results) : asText(results, unread));
  return results.some(({ verdict }) => verdict === 'affected') ? 1 : 0;
}

void runCommand({ name: 'scan', usage: USAGE, flags: ['json', 'drafts'], refusalCode: 2, run });
