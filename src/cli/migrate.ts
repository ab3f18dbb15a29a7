import { isError } from '../pipeline/diagnostic';
import { Refusal, runCommand, type Arguments } from './command';
import { existingFolders } from './folders';
import { migrate } from './migrate/migrate';
import { printDiagnostics } from './print';

const USAGE = `Usage: npm run migrate
Rewrites the content that an earlier release accepted and this one refuses, and prints each change.`;

async function run({ words }: Arguments<never>): Promise<number> {
  if (words.length > 0) throw new Refusal(`It takes no files. CONTENT_DIR chooses another folder.\n${USAGE}`);
  const { changed, diagnostics } = await migrate(existingFolders(), console.log);
  const errors = diagnostics.filter(isError);
  printDiagnostics(errors);
  console.log(`Files changed: ${changed.length}. Errors left to mend by hand: ${errors.length}.`);
  return errors.length > 0 ? 1 : 0;
}

void runCommand({ name: 'migrate', usage: USAGE, run });
