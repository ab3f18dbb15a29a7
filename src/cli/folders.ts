import fs from 'node:fs';
import { displayPath } from '../pipeline/diagnostic';
import { projectFolders, type Folders } from '../pipeline/folders';
import { Refusal } from './command';

/** For a command that reads the content. A mistyped CONTENT_DIR must not pass for a site with nothing to report. */
export function existingFolders(): Folders {
  const folders = projectFolders();
  if (fs.existsSync(folders.content)) return folders;
  throw new Refusal(
    `There is no folder ${displayPath(folders.content)}. Fix: Correct CONTENT_DIR, or unset it.`,
  );
}
