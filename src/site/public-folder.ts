import path from 'node:path';
import { inProject } from '../pipeline/folders';

/** Where `npm run build` runs Gatsby, which keeps a .cache/ and a public/ of its own there. */
export const BUILD_FOLDER = inProject('.cache/build');
/** The site while it is being put together. Once it is finished, this folder becomes the project's public/. */
export const NEXT_SITE = path.join(BUILD_FOLDER, 'next-site');

/** The address of a page's file in the finished site. Netlify serves `/about.html` at /about, with no closing slash. */
export function htmlOfPage(route: string): string {
  return route === '/' ? '/index.html' : route.replace(/(?:\.html)?$/, '.html');
}
