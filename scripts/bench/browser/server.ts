import fs from 'node:fs';
import { createServer } from 'node:http';
import path from 'node:path';
import { brotliCompressSync, constants } from 'node:zlib';
import { listen } from '../../local/loopback';
import { headersFor } from './header-rules';

const TEXT_TYPES: Record<string, string> = {
  '.css': 'text/css',
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript',
  '.json': 'application/json',
  '.svg': 'image/svg+xml',
  '.txt': 'text/plain',
  '.xml': 'application/xml',
};
const BINARY_TYPES: Record<string, string> = {
  '.ico': 'image/x-icon',
  '.png': 'image/png',
  '.webp': 'image/webp',
  '.woff2': 'font/woff2',
};
/** A level for compressing on the fly, as a CDN does. */
const BROTLI = { params: { [constants.BROTLI_PARAM_QUALITY]: 5 } };

/** Changes a text file on its way out. `name` is its path in the site. */
export type Rewrite = (name: string, text: string) => string;

export interface Served {
  name: string;
  /** The size of the body as sent. */
  bytes: number;
  isPrefetch: boolean;
}

export interface Site {
  url: string;
  served: Served[];
}

function findFile(root: string, pathname: string): string | undefined {
  return [pathname, `${pathname}.html`, path.posix.join(pathname, 'index.html')].find((name) =>
    fs.statSync(path.join(root, name), { throwIfNoEntry: false })?.isFile(),
  );
}

/** Serves a built site as Netlify does: compressed, with pretty URLs and the headers of `_headers`. */
export async function withSite<T>(
  root: string,
  work: (site: Site) => Promise<T>,
  rewrite?: Rewrite,
): Promise<T> {
  const rules = fs.readFileSync(path.join(root, '_headers'), 'utf8');
  const served: Served[] = [];
  const bodies = new Map<string, Buffer>();

  const read = (name: string, isText: boolean): Buffer => {
    const file = fs.readFileSync(path.join(root, name));
    return isText ? brotliCompressSync(rewrite?.(name, file.toString()) ?? file, BROTLI) : file;
  };
  const server = createServer((request, response) => {
    const { pathname } = new URL(request.url ?? '/', 'http://site');
    const found = findFile(root, pathname);
    const name = found ?? '/404.html';
    const textType = TEXT_TYPES[path.extname(name)];
    // Kept, so that compressing takes no processor time from the browser on later visits.
    const body = bodies.get(name) ?? read(name, !!textType);
    bodies.set(name, body);
    served.push({ name, bytes: body.length, isPrefetch: !!request.headers['sec-purpose'] });
    response.writeHead(found ? 200 : 404, {
      'cache-control': 'public, max-age=0, must-revalidate',
      'content-length': body.length,
      'content-type': textType ?? BINARY_TYPES[path.extname(name)] ?? 'application/octet-stream',
      ...(textType && { 'content-encoding': 'br' }),
      ...headersFor(rules, pathname),
    });
    response.end(body);
  });

  const { url, close } = await listen(server);
  try {
    return await work({ url, served });
  } finally {
    await close();
  }
}
