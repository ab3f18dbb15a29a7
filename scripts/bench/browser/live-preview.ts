import { execa } from 'execa';
import { setTimeout as sleep } from 'node:timers/promises';
import { freePort, LOOPBACK, untilAnswering } from '../../local/loopback';
import { withBrowser } from './chromium';
import type { Page } from './driver';

const GIVE_UP_MS = 60_000;

export interface LivePreview {
  /** From `npm start` until the home page's heading was drawn. */
  startMs: number;
  open(route: string): Promise<unknown>;
  /** Gives the milliseconds until the open page's main part holds these words. */
  untilShown(words: string): Promise<number>;
}

async function untilShown(page: Page, selector: string, words: string): Promise<number> {
  const start = performance.now();
  // Asking fails while the page reloads.
  const read = (): Promise<string | null | undefined> =>
    page.evaluate((wanted) => document.querySelector(wanted)?.textContent, selector).catch(() => null);
  while (!(await read())?.includes(words)) {
    if (performance.now() - start > GIVE_UP_MS)
      throw new Error(`The page never showed ${selector} "${words}".`);
    await sleep(50);
  }
  return performance.now() - start;
}

/** Runs `npm start` in a project as on a writer's machine, with a browser on its home page. */
export function withLivePreview<T>(project: string, work: (preview: LivePreview) => Promise<T>): Promise<T> {
  return withBrowser(async (browser) => {
    const page = await browser.newPage();
    const port = await freePort();
    const open = (route: string): Promise<unknown> =>
      page.goto(`http://${LOOPBACK}:${port}${route}`, { waitUntil: 'domcontentloaded', timeout: GIVE_UP_MS });
    const env = { PORT: String(port), GATSBY_ENABLE_QUERY_ON_DEMAND_IN_CI: 'true' };

    const start = performance.now();
    const server = execa('npm', ['start'], { cwd: project, env, stderr: 'inherit', reject: false });
    try {
      await untilAnswering(
        port,
        server.then(({ exitCode }) => exitCode),
      );
      await open('/');
      await untilShown(page, 'main h1', '');
      const startMs = performance.now() - start;
      return await work({ startMs, open, untilShown: (words) => untilShown(page, 'main', words) });
    } finally {
      server.kill();
      await server;
    }
  });
}
