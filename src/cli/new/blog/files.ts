import fs from 'node:fs';
import path from 'node:path';
import { isFile } from '../../../pipeline/file/place';
import { isInside } from '../../../pipeline/folders';
import { isImageName } from '../../../pipeline/references';
import { isJekyll } from './addresses';
import { isPostName, type OldSite } from './old-site';
import type { Post } from './post';

export const isMedia = (name: string): boolean => isImageName(name) || /\.(?:mp4|webm)$/i.test(name);

/**
 * The file of the old site that a post means by `name`. A copy gets published, so a download is taken only from
 * where the old site published it, and nothing from a hidden folder or from outside the site.
 */
export function findFile(name: string, post: Post, site: OldSite): string | undefined {
  if (isPostName(name) || /\.html?$/i.test(name)) return undefined;
  const inRoot = (...folders: string[]): string[] => folders.map((folder) => path.join(site.root, folder));
  const beside = [path.dirname(post.file), post.file.replace(/\.\w+$/, '')];
  const served = inRoot(
    'static',
    'public',
    'content',
    ...(isJekyll(post) && post.trail.includes('_posts') ? [''] : []),
  );
  const homes = isMedia(name) ? [...served, ...inRoot('', 'assets'), site.folder] : served;
  const allowed = isMedia(name) ? [site.root] : [...homes, ...beside];
  const fromRoot = name.replace(/^(?:@site|@|~)?(?:\.*\/)+/, '/');
  const names = fromRoot.startsWith(`${site.base}/`)
    ? [fromRoot, fromRoot.slice(site.base.length)]
    : [fromRoot];
  const candidates = [
    ...(name.startsWith('/') ? [] : beside.map((folder) => path.join(folder, name))),
    ...homes.flatMap((folder) => names.map((each) => path.join(folder, each))),
  ];
  return candidates.find((file) => {
    if (!isFile(file)) return false;
    const real = fs.realpathSync(file);
    const hidden = isMedia(name) ? /(?:^|[\\/])\./ : /(?:^|[\\/])(?:\.|_(?!posts))/;
    return allowed.some((folder) => isInside(folder, real)) && !hidden.test(path.relative(site.root, real));
  });
}
