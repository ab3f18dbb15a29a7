import fs from 'node:fs';
import { createServer } from 'node:http';
import os from 'node:os';
import path from 'node:path';
import { brotliCompressSync, constants } from 'node:zlib';
import sirv from 'sirv';
import { listen } from '../../local/loopback';

const TEXT_FILE = /\.(?:css|html|js|json|svg|txt|xml)$/;
/** The level at which a CDN compresses on the fly. */
const BROTLI = { params: { [constants.BROTLI_PARAM_QUALITY]: 5 } };

/** Changes a text file on its way out. `name` is its path in the site. */
export type Rewrite = (name: string, text: string) => string;

export interface Served {
  /** The path that was requested. */
  name: string;
  /** The size of the body as sent. */
  bytes: number;
  isPrefetch: boolean;
}

/** The headers that Netlify's `_headers` file gives a path. A rule's path may end in `*`. */
function headersFor(rules: string, pathname: string): Map<string, string> {
  const headers = new Map([['cache-control', 'public, max-age=0, must-revalidate']]);
  let applies = false;
  for (const line of rules.split('\n')) {
    const [, name, value] = /^\s+([\w-]+):\s*(.*)$/.exec(line) ?? [];
    if (line.startsWith('/'))
      applies = line.endsWith('*') ? pathname.startsWith(line.slice(0, -1)) : pathname === line;
    else if (applies && name && value) headers.set(name.toLowerCase(), value);
  }
  return headers;
}

/** A temporary folder of the site's text files, compressed in advance so that it takes no time from the browser. */
function compressText(root: string, rewrite: Rewrite): string {
  const folder = fs.mkdtempSync(path.join(os.tmpdir(), 'compressed-'));
  for (const name of fs.readdirSync(root, { recursive: true, encoding: 'utf8' })) {
    const file = path.join(root, name);
    if (!TEXT_FILE.test(name) || !fs.statSync(file).isFile()) continue;
    const text = rewrite(`/${name.replaceAll(path.sep, '/')}`, fs.readFileSync(file, 'utf8'));
    fs.mkdirSync(path.dirname(path.join(folder, name)), { recursive: true });
    fs.writeFileSync(path.join(folder, `${name}.br`), brotliCompressSync(text, BROTLI));
  }
  return folder;
}

/** Serves a built site as Netlify does: compressed, with pretty URLs and the headers of `_headers`. */
export async function withSite<T>(
  root: string,
  work: (site: { url: string; served: Served[] }) => Promise<T>,
  rewrite: Rewrite = (_name, text) => text,
): Promise<T> {
  const rules = fs.readFileSync(path.join(root, '_headers'), 'utf8');
  const compressed = compressText(root, rewrite);
  const serveText = sirv(compressed, { brotli: true });
  const serveOthers = sirv(root);
  const served: Served[] = [];

  const { url, close } = await listen(
    createServer((request, response) => {
      const name = new URL(request.url ?? '/', 'http://site').pathname;
      // Only the compressed files are rewritten, so every client gets those.
      request.headers['accept-encoding'] = 'br';
      response.setHeaders(headersFor(rules, name));
      serveText(request, response, () => serveOthers(request, response));
      const bytes = Number(response.getHeader('content-length') ?? 0);
      served.push({ name, bytes, isPrefetch: !!request.headers['sec-purpose'] });
    }),
  );
  try {
    return await work({ url, served });
  } finally {
    await close();
    fs.rmSync(compressed, { recursive: true });
  }
}
