import fs from 'node:fs';
import path from 'node:path';

export function writeOutput(name: string, content: string | Uint8Array, folder = 'public'): void {
  const file = path.join(folder, name);
  fs.mkdirSync(path.dirname(file), { recursive: true });
  fs.writeFileSync(file, content);
}

/** A page's file in the finished site. Netlify serves `about.html` at /about, with no closing slash. */
export function htmlOfPage(route: string): string {
  return route === '/' ? 'index.html' : route.slice(1).replace(/(?:\.html)?$/, '.html');
}
