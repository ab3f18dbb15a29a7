import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { startNode } from './command';

export const TOOLS = {
  astro: '7.5.3',
  '@astrojs/mdx': '8.1.6',
  lighthouse: '12.8.2',
  'puppeteer-core': '24.43.1',
};

export const TOOLS_FOLDER = path.join(os.tmpdir(), `site-bench-tools-${process.getuid?.() ?? 'user'}`);

export function toolFile(name: string): string {
  return path.join(TOOLS_FOLDER, 'node_modules', name);
}

/** Installs the tools outside the project, once for each set of versions. */
export async function installTools(): Promise<void> {
  fs.mkdirSync(TOOLS_FOLDER, { recursive: true, mode: 0o700 });
  // Another user could have made a folder of this name, and its code would then run as this one.
  if (process.getuid && fs.lstatSync(TOOLS_FOLDER).uid !== process.getuid())
    throw new Error(`${TOOLS_FOLDER} belongs to someone else. Fix: Set TMPDIR to a folder of your own.`);

  const manifest = JSON.stringify({ private: true, dependencies: TOOLS });
  const installedList = toolFile('.installed');
  if (fs.existsSync(installedList) && fs.readFileSync(installedList, 'utf8') === manifest) return;

  const npm = process.env.npm_execpath;
  if (!npm) throw new Error('The first run needs npm. Fix: Start it with `npm run bench`.');
  console.log(`Installing them in ${TOOLS_FOLDER}`);
  fs.writeFileSync(path.join(TOOLS_FOLDER, 'package.json'), manifest);
  const flags = ['--prefix', TOOLS_FOLDER, '--ignore-scripts', '--no-audit', '--no-fund'];
  await startNode([npm, 'install', ...flags], TOOLS_FOLDER).done;
  fs.writeFileSync(installedList, manifest);
}

const scratchFolders: string[] = [];
process.on('exit', () => {
  for (const folder of scratchFolders) fs.rmSync(folder, { recursive: true, force: true, maxRetries: 3 });
});

/** Removes a scratch folder when the benchmark ends. */
export function temporary(folder: string): string {
  scratchFolders.push(folder);
  return folder;
}
