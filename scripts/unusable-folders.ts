import fs from 'node:fs';
import { formatDiagnostic, isError } from '../src/pipeline/diagnostic';
import { projectFolders } from '../src/pipeline/folders';
import { checkSymbolicLinks } from '../src/site/checks/strays';

/** What would crash Gatsby before the content check could run, as a message. Empty when all is well. */
export function unusableFolders(): string {
  const folders = projectFolders();
  if (!fs.existsSync(folders.content))
    return `There is no folder ${folders.content}. Fix: Correct CONTENT_DIR, or unset it.`;
  return checkSymbolicLinks(folders).filter(isError).map(formatDiagnostic).join('\n');
}
