import fs from 'node:fs';
import path from 'node:path';
import { lock } from 'proper-lockfile';
import { inProject } from '../../src/pipeline/folders';
import { run, withPreload } from './processes';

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
  write('package.json', JSON.stringify({ dependencies: { gatsby: '*' } }));
  // With this file Gatsby leaves out its own preset for Babel, which would add polyfills. SWC compiles instead.
  write('babel.config.json', '{}');
  write('gatsby-config.js', `module.exports = ${JSON.stringify({ plugins: [inProject('package.json')] })};`);
  const settings = {
    // Plain lines. The other logger draws with React, which takes half a second to start.
    GATSBY_LOGGER: 'yurnalist',
    ...withPreload(env, require.resolve('./one-process.js')),
    SITE_PROJECT_ROOT: inProject(),
  };
  return run(require.resolve('gatsby/cli.js'), args, settings, { cwd: folder });
}
