import { execa } from 'execa';
import fs from 'node:fs';
import { createServer } from 'node:http';
import os from 'node:os';
import path from 'node:path';
import { article, SETTINGS, writeFiles } from '../../tests/support/content';
import { listen } from '../local/loopback';
import { buildIfDue } from './build-if-due';

const HOOK = '/build_hooks/secret-id';
let folder, server, live, requests;
const builds = () => requests.filter((line) => line === `POST ${HOOK}`).length;

// One mock is both the live site and Netlify's hook.
function answer({ method, url }, response) {
  requests.push(`${method} ${url}`);
  if (url === HOOK) return response.writeHead(live.hookStatus).end();
  const pages = {
    '/sitemap-0.xml': live.routes.map((route) => `<url><loc>${server.url}${route}</loc></url>`).join(''),
    '/.well-known/security.txt': `Contact: mailto:a@b.test\nExpires: ${live.expires}\n`,
  };
  response.writeHead(live.status).end(pages[url]);
}

beforeEach(async () => {
  requests = [];
  live = { status: 200, hookStatus: 200, routes: ['/', '/blog/old'], expires: '2031-01-01T00:00:00Z' };
  server = await listen(createServer(answer));
  folder = fs.mkdtempSync(path.join(os.tmpdir(), 'schedule-'));
  writeFiles(folder, {
    'content/site.yaml': SETTINGS.replace(/^url: .*/m, `url: ${server.url}`),
    'content/blog/old.mdx': article(),
    'content/blog/draft.mdx': article('Text.', { draft: 'yes' }),
    'content/blog/next.mdx': article('Text.', { date: '2030-03-10' }),
    'content/blog/later.mdx': article('Text.', { date: '2030-04-01' }),
  });
});

afterEach(async () => {
  await server.close();
  fs.rmSync(folder, { recursive: true });
});

const runAt = (time, options = {}) =>
  buildIfDue({
    hook: server.url + HOOK,
    folders: { content: path.join(folder, 'content'), static: path.resolve('static') },
    now: new Date(time),
    requestedFile: path.join(folder, 'state/requested.json'),
    retry: false,
    ...options,
  });

test('builds once an article is due in India, and not again when it is live', async () => {
  expect(await runAt('2030-03-09T18:29Z')).toBe('The live site is up to date.');
  expect(await runAt('2030-03-09T18:40Z')).toBe('Requested a build: /blog/next is due since 2030-03-10.');
  live.routes.push('/blog/next');
  expect(await runAt('2030-03-10T18:40Z')).toBe('The live site is up to date.');
  expect(builds()).toBe(1);
});

test('makes up for skipped runs with one build', async () => {
  expect(await runAt('2030-05-01')).toMatch(/\/blog\/later is due.*\/blog\/next is due/);
  expect(builds()).toBe(1);
});

test('reports a failed deploy, and builds again only on request or for another article', async () => {
  await runAt('2030-03-10');
  for (const day of ['2030-03-11', '2030-03-12']) await expect(runAt(day)).rejects.toThrow('deploy log');
  expect(builds()).toBe(1);
  await runAt('2030-03-13', { retry: true });
  await runAt('2030-04-01');
  expect(builds()).toBe(3);
});

test('renews security.txt in its last 30 days, once', async () => {
  live.routes.push('/blog/next', '/blog/later');
  expect(await runAt('2030-12-01')).toBe('The live site is up to date.');
  expect(await runAt('2030-12-03')).toBe('Requested a build: security.txt expires on 2031-01-01.');
  await expect(runAt('2031-02-01')).rejects.toThrow('already requested');
  expect(builds()).toBe(1);
});

test('a refused call keeps the secret, and is made again by the next run', async () => {
  live.hookStatus = 500;
  await expect(runAt('2030-03-10')).rejects.toThrow(/^The build hook answered 500\. [^/]*$/);
  await expect(runAt('2030-03-10', { hook: 'secret-id' })).rejects.toThrow(/^(?!.*secret-id).*be reached/);
  live.hookStatus = 200;
  expect(await runAt('2030-03-11')).toMatch(/^Requested/);
});

test.each([
  [{ status: 401 }, 'answered 401'],
  [{ routes: [] }, 'lists no page'],
  [{ expires: 'never' }, 'has no expiry date'],
])('a live site that cannot be read (%j) starts no build', async (fault, message) => {
  Object.assign(live, fault);
  await expect(runAt('2030-03-10')).rejects.toThrow(message);
  expect(builds()).toBe(0);
});

test('the command does nothing without its secret, and exits 1 on a fault', async () => {
  const command = (hook) =>
    execa(process.execPath, ['--import', 'tsx', 'scripts/schedule/main.ts'], {
      env: { CONTENT_DIR: path.join(folder, 'content'), NETLIFY_BUILD_HOOK: hook },
      reject: false,
    });
  expect(await command('')).toMatchObject({ exitCode: 0, stdout: expect.stringContaining('nothing to do') });
  expect(requests).toEqual([]);
  live.status = 503;
  expect(await command(server.url + HOOK)).toMatchObject({
    exitCode: 1,
    stderr: expect.stringContaining('503'),
  });
});
