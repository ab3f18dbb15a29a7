import path from 'node:path';
import { displayPath, type Diagnostic } from '../../pipeline/diagnostic';
import { locate } from '../../pipeline/file/place';
import type { Folders } from '../../pipeline/folders';
import { checkContent, listPlaces } from '../../site/check';
import { openFile, saveFile } from './file';
import { mend } from './mend';

/** An error between files, or in a list of products, takes a round of its own. This stops one that is never mended. */
const MAX_ROUNDS = 200;

/** Applies the edits that the check's errors carry, until none is left. Gives what the check says then. */
export async function migrate(
  folders: Folders,
  print: (text: string) => void,
): Promise<{ changed: string[]; diagnostics: Diagnostic[] }> {
  const changed = new Set<string>();
  const settings = ['site.yaml', 'products.yaml'].map((name) => path.join(folders.content, name));
  const files = [...settings, ...listPlaces(folders).map(({ file }) => file)];

  for (const file of files) {
    const opened = openFile(file);
    if (!opened?.isMisread) continue;
    saveFile(opened, opened.lines);
    changed.add(file);
    print(`${displayPath(file)}:1: Saved as UTF-8, so that it reads as it did before.`);
  }

  for (let round = 1; ; round++) {
    const diagnostics = await checkContent(folders);
    const mendable = diagnostics.filter(({ edit }) => edit && round <= MAX_ROUNDS);
    let isDone = true;
    for (const file of files) {
      const shown = displayPath(file);
      const own = mendable.filter((found) => found.file === shown);
      const opened = own.length > 0 && openFile(file);
      const mended = opened && (await mend(opened, own, locate(file, folders)));
      if (!mended) continue;
      saveFile(opened, mended.lines);
      changed.add(file);
      mended.changes.forEach((change) => print(change));
      isDone = false;
    }
    if (isDone) return { changed: [...changed], diagnostics };
  }
}
