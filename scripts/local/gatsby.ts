import fs from 'node:fs';
import path from 'node:path';
import { lock } from 'proper-lockfile';
import { cacheVersion } from '../../src/gatsby/cache-version';
import { inProject } from '../../src/pipeline/folders';
import { run } from './processes';

/** A killed command cannot give its lock back, so a lock that has not been renewed for `stale` ms is free. */
const LOCK = { realpath: false, stale: 30_000, update: 2000 };
const WAITING = { retries: { forever: true, retries: 1, minTimeout: 500, maxTimeout: 500 } };

/** Waits until no other command uses this folder, and then holds it until this process ends. */
export async function takeFolder(folder: string, command: string): Promise<void> {
  fs.mkdirSync(path.dirname(folder), { recursive: true });
  await lock(folder, LOCK).catch((error: NodeJS.ErrnoException) => {
    if (error.code !== 'ELOCKED') throw error;
    console.log(
      `Waiting for another \`${command}\` in this project. If it was killed, this takes up to 30 seconds.`,
    );
    return lock(folder, { ...LOCK, ...WAITING });
  });
}

/**
 * Gatsby always writes to ./public, drafts included. So it runs in a `folder` of its own, as a site that is nothing
 * but the project used as a theme. Resolves to its exit code.
 */
export async function runGatsby(folder: string, args: string[], env: NodeJS.ProcessEnv): Promise<number> {
  const write = (name: string, text: string): void => fs.writeFileSync(path.join(folder, name), text);
  // Gatsby would prefer this, left by a run in the project's own folder, to gatsby-config.js.
  fs.rmSync(inProject('.cache/compiled'), { recursive: true, force: true });
  fs.mkdirSync(folder, { recursive: true });
  // Gatsby drops its cache whenever package.json changes.
  write('package.json', JSON.stringify({ dependencies: { gatsby: '*' }, cacheVersion: cacheVersion() }));
  write('gatsby-config.js', `module.exports = ${JSON.stringify({ plugins: [inProject('package.json')] })};`);
  return run(
    require.resolve('gatsby/cli.js'),
    args,
    // From version 22, Node keeps the code that it compiles in this folder, and so starts Gatsby sooner.
    { NODE_COMPILE_CACHE: inProject('node_modules/.cache/node'), ...env, SITE_PROJECT_ROOT: inProject() },
    { cwd: folder },
  );
}
