import fs from 'node:fs';
import path from 'node:path';
import { inProject } from '../pipeline/folders';

/** Where `npm run build` runs Gatsby, which keeps a .cache/ and a public/ of its own there. */
export const BUILD_FOLDER = inProject('.cache/build');
/** The site while it is being put together. Once it is finished, this folder becomes the project's public/. */
export const NEXT_SITE = path.join(BUILD_FOLDER, 'next-site');

export function writeOutput(name: string, content: string | Uint8Array, folder = NEXT_SITE): void {
  const file = path.join(folder, name);
  fs.mkdirSync(path.dirname(file), { recursive: true });
  fs.writeFileSync(file, content);
}

/** A page's file in the finished site. Netlify serves `about.html` at /about, with no closing slash. */
export function htmlOfPage(route: string): string {
  return route === '/' ? 'index.html' : route.slice(1).replace(/(?:\.html)?$/, '.html');
}

/** What public/ held before the last build. The next build deletes it, while it waits for Gatsby. */
export const OLD_SITE = `${BUILD_FOLDER}.old-site`;
