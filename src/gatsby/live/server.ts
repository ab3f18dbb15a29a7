import path from 'node:path';
import { decodeAddress } from '../../pipeline/references';
import { SEARCH_FOLDER } from '../../search/address';
import type { LiveStatus } from '../../site/live';
import { bundles } from '../bundles';
import { liveState } from './state';

/** The parts of Express that are used here. */
type Handler = (
  request: { path: string; query: Record<string, unknown> },
  response: {
    json(body: LiveStatus): void;
    redirect(address: string): void;
    sendStatus(status: number): void;
    type(extension: string): { send(body: Buffer): void };
  },
  next: (error?: unknown) => void,
) => void;

interface App {
  get(address: string, handler: Handler): void;
  use(handler: Handler): void;
}

const routeOf = (address: string): string => decodeAddress(address).replace(/(.)\/$/, '$1');

async function generatedFile(address: string): Promise<Buffer | undefined> {
  const files = address.startsWith(SEARCH_FOLDER) ? await liveState.searchFiles() : liveState.files;
  const make = files[address];
  return make && Buffer.from(await make());
}

/** Null while the page cannot be drawn yet. */
async function statusOf(route: string, knownRevision: unknown): Promise<LiveStatus | null> {
  const { revision, pages, redirects } = liveState;
  const page = pages.get(route);
  if (!page) return { template: redirects.has(route) ? 'redirect' : null, revision };
  const { template } = page;
  if (revision === knownRevision) return { template, revision };
  // A template's first page has to wait until webpack has compiled it.
  const isCompiled = bundles.some((name) => name.includes(`templates-${template}-tsx`));
  const props = isCompiled && (await page.props());
  return props ? { template, revision, props } : null;
}

/** Adds to Gatsby's server what a build would write as files, and the status that open pages ask for. */
export function serveLive(app: App): void {
  liveState.isServing = true;

  app.get('/__live-status', ({ query }, response, next) => {
    // Gatsby adds the query to the path of a page that was opened with one.
    const route = routeOf(String(query.address).replace(/\?.*/s, ''));
    statusOf(route, query.revision)
      .then((status) => (status ? response.json(status) : response.sendStatus(503)))
      .catch(next);
  });

  // Generated files are made when they are asked for, so that a save does not wait for them.
  app.use((request, response, next) => {
    const route = routeOf(request.path);
    const target = liveState.redirects.get(route);
    if (target) return response.redirect(target);
    generatedFile(route)
      .then((content) => (content ? response.type(path.extname(route) || '.txt').send(content) : next()))
      .catch(next);
  });
}
