import { execa } from 'execa';
import fs from 'node:fs';
import http from 'node:http';
import path from 'node:path';
import querystring from 'node:querystring';
import { parse } from 'node-html-parser';
import { withoutSettings } from '../../scripts/scratch/project';
import { listFiles } from '../../src/pipeline/file/place';

export const BUILD_TIMEOUT = 600_000;

/** A build's output, held in memory so that the next build can reuse the folder. */
function snapshot(project, output) {
  const folder = path.join(project, 'public');
  const files = new Map(
    listFiles(folder).map((file) => [
      `/${path.relative(folder, file).replaceAll('\\', '/')}`,
      fs.readFileSync(file),
    ]),
  );
  const find = (address) => files.get(address) ?? files.get(`${address === '/' ? '/index' : address}.html`);
  const text = (address) => find(address).toString();
  const page = (route) => parse(text(route), { blockTextElements: { script: true, style: true } });
  const isStatic = (name) => fs.existsSync(path.join('static', name));
  const redirects = new Map(
    text('/_redirects')
      .split('\n')
      .map((line) => line.split(/\s+/)),
  );
  return {
    project,
    output,
    files,
    find,
    text,
    page,
    isStatic,
    origin: new URL(page('/').querySelector('link[rel=canonical]').getAttribute('href')).origin,
    /** The address of every page that the build made. */
    routes: [...files.keys()]
      .filter(
        (name) => name.endsWith('.html') && !/^\/(?:_gatsby|\.well-known)\//.test(name) && !isStatic(name),
      )
      .map((name) => name.replace(/(?:(?<=^\/)index)?\.html$/, '')),
    /** What the host would answer for a URL's path, after its redirects. */
    follow(pathname) {
      const address = querystring.unescape(pathname).replace(/(?<=.)\/$/, '');
      return find(address) ?? find(redirects.get(address)) ?? find(`${address}/index.html`);
    },
    structuredData: (route) =>
      page(route)
        .querySelectorAll('script[type="application/ld+json"]')
        .map((script) => JSON.parse(script.rawText)),
    /** The scripts that Gatsby loads to hydrate a page. */
    scripts(route) {
      const data = JSON.parse(text(`/page-data${route === '/' ? '/index' : route}/page-data.json`));
      const chunks = JSON.parse(text('/webpack.stats.json')).assetsByChunkName;
      return [...new Set([...chunks.app, ...chunks[data.componentChunkName]])]
        .filter((name) => name.endsWith('.js'))
        .map((name) => find(`/${name}`));
    },
    /** The files whose name or bytes hold `words`, in any letter case. */
    holding: (words) =>
      [...files].flatMap(([name, bytes]) =>
        (name + bytes.toString()).toLowerCase().includes(words.toLowerCase()) ? name : [],
      ),
  };
}

function startBuild(project, env) {
  return execa(process.execPath, ['--import', 'tsx', 'scripts/build.ts'], {
    cwd: project,
    env: { ...withoutSettings(process.env), CI: 'true', ...env },
    extendEnv: false,
    all: true,
    reject: false,
  });
}

export async function tryBuild(project, env = {}) {
  const { failed, all } = await startBuild(project, env);
  return { failed, output: all };
}

/** Sends SIGKILL to a build once it has written its pages' data. Gives public/ as that leaves it. */
export async function killedBuild(project, env) {
  const running = startBuild(project, env);
  running.all.on('data', (chunk) => /Writing page-data/.test(chunk) && running.kill('SIGKILL'));
  const { signal, all } = await running;
  if (signal !== 'SIGKILL') throw new Error(all);
  return snapshot(project, all);
}

export async function build(project, env) {
  const { failed, output } = await tryBuild(project, env);
  if (failed) throw new Error(output);
  return snapshot(project, output);
}

/** Serves a snapshot on loopback while `use` runs. */
export async function whileServing(site, use) {
  const server = http.createServer((request, response) => {
    const bytes = site.find(new URL(request.url, 'http://localhost').pathname);
    response.writeHead(bytes ? 200 : 404).end(bytes);
  });
  await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));
  try {
    return await use(`http://127.0.0.1:${server.address().port}`);
  } finally {
    server.close();
  }
}

export const visible = (element) => element.textContent.replace(/\s+/g, ' ');
