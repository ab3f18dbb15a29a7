import fs from 'node:fs';
import path from 'node:path';
import { displayPath, isError, summarise } from '../pipeline/diagnostic';
import { listFiles } from '../pipeline/file/place';
import { isInside, projectFolders, type Folders } from '../pipeline/folders';
import { checkContent } from '../site/check';
import { printDiagnostics } from './print';

const USAGE = 'Usage: npm run check [-- FILE…]\nChecks every content file, or the given files and folders.';

function refusal(file: string, folders: Folders): string | null {
  if (!fs.existsSync(file)) return 'There is no such file. Fix: Check its name.';
  if (isInside(folders.content, file)) return null;
  return `The file is outside ${displayPath(folders.content)}. Fix: Move it there, or set CONTENT_DIR.`;
}

async function main(args: string[]): Promise<number> {
  if (args.some((arg) => arg === '--help' || arg === '-h')) {
    console.log(USAGE);
    return 0;
  }
  const folders = projectFolders();
  // npm runs scripts from the project's root, wherever the writer stands.
  const typedFrom = process.env.npm_lifecycle_event === 'check' ? process.env.INIT_CWD : undefined;
  const given = args.map((arg) =>
    fs.existsSync(arg) ? path.resolve(arg) : path.resolve(typedFrom ?? '', arg),
  );
  const refused = [folders.content, ...given].filter((file) => refusal(file, folders));
  for (const file of refused) console.log(`${displayPath(file)}:1: error: ${refusal(file, folders)}`);

  const files = given
    .filter((file) => !refused.includes(file))
    .flatMap((file) => (fs.statSync(file).isDirectory() ? listFiles(file) : file));
  const diagnostics = await checkContent(folders, args.length > 0 ? files : undefined);
  printDiagnostics(diagnostics);
  if (refused.length === 0) console.log(`Content checked: ${summarise(diagnostics)}.`);
  return refused.length > 0 || diagnostics.some(isError) ? 1 : 0;
}

void main(process.argv.slice(2)).then((code) => (process.exitCode = code));
