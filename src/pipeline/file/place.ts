import fs from 'node:fs';
import path from 'node:path';
import type { Folders } from '../folders';

export type Kind = 'article' | 'service' | 'policy' | 'page';

/** Where a content file lies, and what that makes it. */
export interface Place {
  file: string;
  kind: Kind;
  route: string;
  folders: Folders;
}

const KINDS = new Map<string, { kind: Kind; base: string[] }>([
  ['blog', { kind: 'article', base: ['blog'] }],
  ['services', { kind: 'service', base: ['services'] }],
  ['policies', { kind: 'policy', base: [] }],
  ['pages', { kind: 'page', base: [] }],
]);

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

/** Editors keep locks and backups under such names. */
export function isScratch(file: string, folders: Folders): boolean {
  const parts = path.relative(folders.content, file).split(path.sep);
  return parts.some((part) => /^(?:\.(?!\.$)|~\$)/.test(part));
}

/** Null for a file that is no page: one of another type, or outside the four folders. */
export function locate(file: string, folders: Folders): Place | null {
  const [folder = '', ...rest] = path.relative(folders.content, file).split(path.sep);
  const home = KINDS.get(folder);
  if (!home || rest.length === 0 || !isContentFile(file) || isScratch(file, folders)) return null;
  const names = [...rest.slice(0, -1), path.parse(file).name].map(slugify);
  if (names.at(-1) === 'index') names.pop();
  const isHome = home.kind === 'page' && names.join('/') === 'home';
  return { file, kind: home.kind, route: isHome ? '/' : `/${[...home.base, ...names].join('/')}`, folders };
}

export function listFiles(folder: string): string[] {
  if (!fs.existsSync(folder)) return [];
  return fs
    .readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .map((name) => path.join(folder, name))
    .filter((file) => fs.statSync(file, { throwIfNoEntry: false })?.isFile())
    .sort();
}

/** The files that are published as they are, as paths under public/. */
export function listStatic(folders: Folders): string[] {
  return listFiles(folders.static).map((file) =>
    path.relative(folders.static, file).split(path.sep).join('/'),
  );
}
