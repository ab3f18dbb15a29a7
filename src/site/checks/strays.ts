import fs from 'node:fs';
import path from 'node:path';
import { createReport, displayPath, type Diagnostic } from '../../pipeline/diagnostic';
import type { Outline } from '../../pipeline/document';
import { isFile, isScratch, listPaths, locate, stemOf } from '../../pipeline/file/place';
import type { Folders } from '../../pipeline/folders';
import { KIND_NAMES, KINDS } from '../../pipeline/kinds';

/** Symbolic links that lead nowhere or in a circle. Gatsby's file watcher stops at one, without naming it. */
export function checkSymbolicLinks(folders: Folders): Diagnostic[] {
  return [folders.content, folders.static]
    .flatMap((folder) => listPaths(folder))
    .filter((file) => !isScratch(file, folders) && !isFile(file))
    .flatMap((file) => {
      const report = createReport(file);
      const fix = 'Remove it, or point it at the file that was meant.';
      if (isCircular(file)) report.error(1, 'This symbolic link leads back to itself.', fix);
      else report.warn(1, 'This leads to no file, and is not published.', fix);
      return report.diagnostics;
    });
}

function isCircular(link: string): boolean {
  try {
    return fs.statSync(link).isDirectory();
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === 'ELOOP';
  }
}

/** How file managers, editors and synced folders name a duplicate. */
const COPY_MARK =
  /^copy(?: \(\d+\))? of |(?:[ _-]+(?:copy|backup|old)(?: ?\(?\d+\)?)?| ?\((?:\d+|[^()]*copy[^()]*)\)| \d{1,2}|\.(?:orig|bak|sync-conflict[\w-]*))$/i;

/** A file or folder that is named like a copy of another would be published beside it. */
export function checkCopies(outlines: Outline[]): Diagnostic[] {
  const byName = new Map(outlines.map(({ file }) => [stemOf(file), file]));
  return outlines.flatMap(({ file, route }) => {
    const name = stemOf(file);
    const original = byName.get(path.join(path.dirname(name), path.basename(name).replace(COPY_MARK, '')));
    if (!original || !COPY_MARK.test(path.basename(name))) return [];
    const report = createReport(file);
    const cause = `This looks like a copy of ${displayPath(original)}, and is a second page, at ${route}.`;
    report.warn(1, cause, 'Delete it, or give it a name of its own.');
    return report.diagnostics;
  });
}

/** A file that looks like content must not be left out in silence. */
export function checkStrays(folders: Folders): Diagnostic[] {
  const homes = KIND_NAMES.map((kind) => `${KINDS[kind].folder}/`);
  return listPaths(folders.content).flatMap((file) => {
    const looksLikeContent = /\.(?:mdx?|markdown)(?:\.txt)?$/i.test(file) && !/readme\.md$/i.test(file);
    if (!looksLikeContent || isScratch(file, folders) || locate(file, folders)) return [];
    const report = createReport(file);
    const fix = `Name it .mdx, and put it in ${homes.slice(0, -1).join(', ')} or ${homes.at(-1)}.`;
    report.warn(1, 'This file is not published.', fix);
    return report.diagnostics;
  });
}
