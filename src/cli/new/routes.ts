import fs from 'node:fs';
import path from 'node:path';
import type { Outline } from '../../pipeline/document';
import { locate } from '../../pipeline/file/place';
import type { Folders } from '../../pipeline/folders';
import { checkRoutes, SCREENS } from '../../site/checks/routes';

/** Hands out addresses that the site does not use yet, each only once. */
export interface FreeRoutes {
  /** False if the address is taken or reserved. */
  claim(route: string): boolean;
  /** The first of /blog/NAME, /blog/NAME-2, /blog/NAME-3… that a new file can have. */
  forArticle(name: string): string;
}

export function freeRoutes(others: Outline[], folders: Folders): FreeRoutes {
  // A file with an error has no `meta`, but its references still hold its old addresses.
  const held = new Set([
    ...SCREENS,
    ...others.flatMap(({ route, references }) => [
      route,
      ...references.flatMap(({ kind, target }) => (kind === 'redirect' ? target : [])),
    ]),
  ]);
  const claim = (route: string): boolean => {
    const outline = { file: 'new', route, meta: null, ids: null, references: [], diagnostics: [] };
    return !held.has(route) && checkRoutes([outline]).length === 0 && Boolean(held.add(route));
  };
  const forArticle = (name: string): string => {
    for (let count = 1; ; count++) {
      const route = `/blog/${name}${count > 1 ? `-${count}` : ''}`;
      const file = path.join(folders.content, `${route}.mdx`);
      // `index.mdx` would be the blog's own page.
      if (locate(file, folders)?.route === route && !fs.existsSync(file) && claim(route)) return route;
    }
  };
  return { claim, forArticle };
}
