import { spawn } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import { projectFolders } from '../src/pipeline/folders';
import { NO_TELEMETRY } from './telemetry';

async function runGatsby(): Promise<number> {
  const args = [require.resolve('gatsby/cli.js'), 'build', ...process.argv.slice(2)];
  const env = {
    ...process.env,
    ...NO_TELEMETRY,
    NODE_ENV: 'production',
    // glibc otherwise keeps a pool of freed memory for each thread.
    MALLOC_ARENA_MAX: '2',
  };
  const [status] = (await once(spawn(process.execPath, args, { stdio: 'inherit', env }), 'exit')) as [
    number | null,
  ];
  return status ?? 1;
}

async function build(): Promise<number> {
  const { content } = projectFolders();
  if (!fs.existsSync(content)) {
    console.error(`There is no folder ${content}. Fix: Correct CONTENT_DIR, or unset it.`);
    return 1;
  }
  // The last steps take a second to load, which passes while Gatsby starts.
  const [status, { finishSite }] = await Promise.all([runGatsby(), import('../src/publish')]);
  if (status === 0) await finishSite();
  return status;
}

void build().then((code) => (process.exitCode = code));
