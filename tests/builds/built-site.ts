import { execFile } from 'node:child_process';
import fs from 'node:fs';
import http from 'node:http';
import path from 'node:path';
import { parse } from 'node-html-parser';
import { withoutSettings } from '../../scripts/scratch/project';
import { listFiles } from '../../src/pipeline/file/place';

/** A build's output, held in memory so that the next build can reuse the folder. */
function snapshot(folder, output) {
  const files = new Map(
    listFiles(folder).map((file) => [
      `/${path.relative(folder, file).replaceAll('\\', '/')}`,
      fs.readFileSync(file),
    ]),
  );
  const find = (address) => files.get(address) ?? files.get(`${address === '/' ? '/index' : address}.html`);
  return {
    output,
    files,
    find,
    text: (address) => find(address).toString(),
    page: (route) => parse(find(route).toString(), { blockTextElements: { script: true, style: true } }),
    /** The files whose name or bytes hold `text`, in any letter case. */
    holding: (text) =>
      [...files].flatMap(([name, bytes]) =>
        (name + bytes.toString()).toLowerCase().includes(text.toLowerCase()) ? name : [],
      ),
  };
}

export function tryBuild(project, env = {}) {
  const options = {
    cwd: project,
    env: { ...withoutSettings(process.env), CI: 'true', ...env },
    maxBuffer: 1e8,
  };
  return new Promise((resolve) => {
    execFile(process.execPath, ['--import', 'tsx', 'scripts/build.ts'], options, (error, stdout, stderr) =>
      resolve({ failed: error !== null, output: stdout + stderr }),
    );
  });
}

export async function build(project, env) {
  const { failed, output } = await tryBuild(project, env);
  if (failed) throw new Error(output);
  return snapshot(path.join(project, 'public'), output);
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
