import fs from 'node:fs';
import { displayPath, isError, summarise } from '../pipeline/diagnostic';
import { listFiles } from '../pipeline/file/place';
import { isInside, type Folders } from '../pipeline/folders';
import { checkContent } from '../site/check';
import { checkLaunch } from '../site/checks/launch';
import { runCommand, type Arguments } from './command';
import { existingFolders } from './folders';
import { printDiagnostics } from './print';

const USAGE =
  'Usage: npm run check [-- FILE…] [--launch]\nChecks every content file, or the given files and folders.\nWith --launch, also lists what a live site still needs.';

function refusal(file: string, folders: Folders): string | null {
  if (!fs.existsSync(file)) return 'There is no such file. Fix: Check its name.';
  if (isInside(folders.content, file)) return null;
  return `The file is outside ${displayPath(folders.content)}. Fix: Move it there, or set CONTENT_DIR.`;
}

async function run({ flags, words, pathOf }: Arguments<'launch'>): Promise<number> {
  const folders = existingFolders();
  const given = words.map(pathOf);
  const refused = given.filter((file) => refusal(file, folders));
  for (const file of refused) console.log(`${displayPath(file)}:1: error: ${refusal(file, folders)}`);

  const files = given
    .filter((file) => !refused.includes(file))
    .flatMap((file) => (fs.statSync(file).isDirectory() ? listFiles(file) : file));
  const diagnostics = await checkContent(folders, words.length > 0 ? files : undefined);
  printDiagnostics(diagnostics);
  if (refused.length === 0) console.log(`Content checked: ${summarise(diagnostics)}.`);
  const unready = flags.has('launch') ? checkLaunch(folders, process.env) : [];
  printDiagnostics(unready);
  const left = refused.length + [...diagnostics, ...unready].filter(isError).length;
  if (flags.has('launch'))
    console.log(`Before launch: ${left === 0 ? 'nothing more' : `${left} to settle`}.`);
  return left > 0 ? 1 : 0;
}

void runCommand({ name: 'check', usage: USAGE, flags: ['launch'], run });
