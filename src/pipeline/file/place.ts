import fs from 'node:fs';
import path from 'node:path';
import type { Folders } from '../folders';
import { KIND_NAMES, KINDS, type Kind } from '../kinds';

/** A content file's path, with the kind and address that follow from it: blog/a.mdx is an article at /blog/a. */
export interface Place {
  file: string;
  kind: Kind;
  route: string;
  folders: Folders;
}

export const CONTENT_EXTENSIONS = ['.mdx', '.md', '.MDX', '.MD'];

export function isContentFile(file: string): boolean {
  return CONTENT_EXTENSIONS.includes(path.extname(file));
}

/** Netlify serves paths in lower case, and reads a dot as the start of a file extension. */
export function slugify(name: string): string {
  return name
    .normalize('NFKD')
    .replace(/\p{M}|['’]/gu, '')
    .toLowerCase()
    .replace(/[^a-z0-9_-]+/g, '-')
    .replace(/^-+|-+$/g, '');
}

/** A content file's path without its extension, or its folder's if it is an `index`. */
export function stemOf(file: string): string {
  return file.replace(/(?:[\\/]index)?\.\w+$/, '');
}

/** Whether it is an editor's lock or backup, such as `.#a.mdx` or `~$a.md`, or lies in a hidden folder. */
export function isScratch(file: string, folders: Folders): boolean {
  const parts = path.relative(folders.content, file).split(path.sep);
  return parts.some((part) => /^(?:\.(?!\.$)|~\$)/.test(part));
}

/** Null for a file that is no page: one of another type, or outside the kinds' folders. */
export function locate(file: string, folders: Folders): Place | null {
  const [folder = '', ...rest] = path.relative(folders.content, file).split(path.sep);
  const kind = KIND_NAMES.find((name) => KINDS[name].folder === folder);
  if (!kind || rest.length === 0 || !isContentFile(file) || isScratch(file, folders)) return null;
  const names = [...rest.slice(0, -1), path.parse(file).name].map(slugify);
  if (names.at(-1) === 'index') names.pop();
  const isHome = kind === 'page' && names.join('/') === 'home';
  return { file, kind, route: isHome ? '/' : `/${[...KINDS[kind].base, ...names].join('/')}`, folders };
}

/** Every page links to the home page and to the list of services, so neither can be hidden. */
export function canBeDraft(route: string): boolean {
  return route !== '/' && route !== '/services';
}

/** Like `fs.statSync`, but undefined for a symbolic link that is broken or circular. */
export function statOf(file: string): fs.Stats | undefined {
  return fs.existsSync(file) ? fs.statSync(file) : undefined;
}

export const isFile = (file: string): boolean => statOf(file)?.isFile() ?? false;

/** Every path below a folder, except those of folders. A symbolic link is followed unless it would loop. */
export function listPaths(folder: string, above: string[] = []): string[] {
  if (!fs.existsSync(folder)) return [];
  const trail = [...above, fs.realpathSync(folder)];
  return fs
    .readdirSync(folder)
    .map((name) => path.join(folder, name))
    .flatMap((found) =>
      statOf(found)?.isDirectory() && !trail.includes(fs.realpathSync(found))
        ? listPaths(found, trail)
        : found,
    );
}

export function listFiles(folder: string): string[] {
  return listPaths(folder).filter(isFile).sort();
}

/** The files that are published as they are, as paths under public/. */
export function listStatic(folders: Folders): string[] {
  return listFiles(folders.static).map((file) =>
    path.relative(folders.static, file).split(path.sep).join('/'),
  );
}
