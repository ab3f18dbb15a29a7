import { execaNode } from 'execa';
import type { ChildProcess } from 'node:child_process';
import { constants } from 'node:os';
import { join } from 'node:path';
import { inProject } from '../../src/pipeline/folders';
import { NO_TELEMETRY } from '../telemetry';

const running = new Map<ChildProcess, Promise<number>>();
let finishing = false;

/** Whether the command is already stopping what it started. */
export const isFinishing = (): boolean => finishing;

/** The environment in which a Node program, and each one that it starts, loads `file` first. */
export function withPreload(env: NodeJS.ProcessEnv, file: string): NodeJS.ProcessEnv {
  return { ...env, NODE_OPTIONS: `${env.NODE_OPTIONS ?? ''} --require ${JSON.stringify(file)}` };
}

/** Runs a Node script that cannot outlive this process, nor the `stop` signal. Resolves to its exit code. */
export function run(
  script: string,
  args: string[],
  env: NodeJS.ProcessEnv = process.env,
  { stop, cwd }: { stop?: AbortSignal; cwd?: string } = {},
): Promise<number> {
  if (finishing) return Promise.resolve(1);
  const guard = execaNode(join(__dirname, 'guard.js'), [script, ...args], {
    // From version 22, Node keeps the code that it compiles in this folder, and so starts the script sooner.
    env: { NODE_COMPILE_CACHE: inProject('node_modules/.cache/node'), ...env, ...NO_TELEMETRY },
    extendEnv: false,
    cwd,
    nodeOptions: [],
    stdio: ['ignore', 'inherit', 'inherit'],
    detached: process.platform !== 'win32',
    reject: false,
  });
  const exited = guard.then(({ exitCode }) => exitCode ?? 1);
  stop?.addEventListener('abort', () => guard.connected && guard.disconnect());
  running.set(guard, exited);
  return exited;
}

async function finish(code: number, error?: unknown): Promise<void> {
  if (finishing) return;
  finishing = true;
  if (error) console.error(error instanceof Error ? error.message : error);
  for (const guard of running.keys()) if (guard.connected) guard.disconnect();
  await Promise.all(running.values());
  process.exit(code);
}

/** Runs a command to its end, or to Ctrl-C, and then stops everything that it started. */
export function main(command: () => Promise<number>): void {
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP'] as const) {
    process.on(signal, () => void finish(128 + constants.signals[signal]));
  }
  // npm passes SIGTERM only to the shell in between, which dies without passing it on.
  const parent = process.ppid;
  if (process.env.npm_lifecycle_event) setInterval(() => process.ppid !== parent && void finish(1), 200);
  command().then(finish, (error: unknown) => finish(1, error));
}
