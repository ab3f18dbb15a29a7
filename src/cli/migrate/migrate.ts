import path from 'node:path';
import { displayPath, isError, type Diagnostic } from '../../pipeline/diagnostic';
import { checkEditedHead } from '../../pipeline/document';
import { locate } from '../../pipeline/file/place';
import type { Folders } from '../../pipeline/folders';
import { checkContent, listPlaces } from '../../site/check';
import { describeChange, withLostWords } from './changes';
import { openFile, saveFile, type OpenFile } from './file';

/** Stops an edit that never mends its error. */
const MAX_EDITS_IN_A_FILE = 1000;

/** Applies the edits that the check's errors carry, until none is left. Gives what the check says then. */
export async function migrate(
  folders: Folders,
  print: (text: string) => void,
): Promise<{ changed: string[]; diagnostics: Diagnostic[] }> {
  const editCounts = new Map<string, number>();

  const save = (opened: OpenFile, lines: string[], description: string): void => {
    saveFile(opened, lines);
    editCounts.set(opened.file, (editCounts.get(opened.file) ?? 0) + 1);
    print(`${displayPath(opened.file)}:${description}`);
  };

  /** Makes one edit, if there is any. One can move or mend the file's other errors, so it must be checked again. */
  const mend = (file: string, diagnostics: Diagnostic[]): boolean => {
    const shown = displayPath(file);
    const mendable = diagnostics.filter((found) => found.edit && found.file === shown);
    const opened = mendable.length > 0 && editCounts.get(file) !== MAX_EDITS_IN_A_FILE && openFile(file);
    if (!opened) return false;
    const place = locate(file, folders);
    const isAcceptable = (lines: string[]): boolean =>
      !place || checkEditedHead(place, lines.join('\n')).every((found) => !isError(found) || found.edit);
    for (const { edit, line, cause } of mendable) {
      const edited = edit?.([...opened.lines], line - 1, isAcceptable) ?? opened.lines;
      const lines = withLostWords(opened.lines, edited, file);
      const change = describeChange(opened.lines, lines);
      if (change === '') continue;
      save(opened, lines, `${line}: ${cause}\n${change}`);
      return true;
    }
    return false;
  };

  const settings = ['site.yaml', 'products.yaml'].map((name) => path.join(folders.content, name));
  const files = [...settings, ...listPlaces(folders).map(({ file }) => file)];
  for (const file of files) {
    const opened = openFile(file);
    if (opened?.isMisread)
      save(opened, opened.lines, '1: Saved as UTF-8, so that it reads as it did before.');
  }

  // A change to one file can bring out an error in another, so the last check is of them all.
  for (;;) {
    const diagnostics = await checkContent(folders);
    let mended = files.filter((file) => mend(file, diagnostics));
    if (mended.length === 0) return { changed: [...editCounts.keys()], diagnostics };
    while (mended.length > 0) {
      const theirs = await checkContent(folders, mended);
      mended = mended.filter((file) => mend(file, theirs));
    }
  }
}
