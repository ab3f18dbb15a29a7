import fs from 'node:fs';
import { displayPath } from '../../pipeline/diagnostic';
import type { Place } from '../../pipeline/file/place';
import { projectFolders } from '../../pipeline/folders';
import { listPlaces } from '../../site/check';
import { Refusal } from '../command';

/** Every article, drafts too. A mistyped CONTENT_DIR must not pass for a site with no news. */
export function articlePlaces(): Place[] {
  const folders = projectFolders();
  if (!fs.existsSync(folders.content))
    throw new Refusal(`There is no folder ${displayPath(folders.content)}. Fix: Check CONTENT_DIR.`);
  return listPlaces(folders).filter(({ kind }) => kind === 'article');
}
