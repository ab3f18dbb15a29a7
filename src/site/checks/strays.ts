import { createReport, type Diagnostic } from '../../pipeline/diagnostic';
import { isScratch, listFiles, locate } from '../../pipeline/file/place';
import type { Folders } from '../../pipeline/folders';

/** A file that looks like content must not be left out in silence. */
export function checkStrays(folders: Folders): Diagnostic[] {
  return listFiles(folders.content).flatMap((file) => {
    const looksLikeContent = /\.(?:mdx?|markdown)(?:\.txt)?$/i.test(file) && !/readme\.md$/i.test(file);
    if (!looksLikeContent || isScratch(file, folders) || locate(file, folders)) return [];
    const report = createReport(file);
    report.warn(
      1,
      'This file is not published.',
      'Name it .mdx, and put it in blog/, services/, policies/ or pages/.',
    );
    return report.diagnostics;
  });
}
