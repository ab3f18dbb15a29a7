import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { NO_TELEMETRY } from '../telemetry';

const SHOWN_LINES = 30;

export interface Command {
  pid: number | undefined;
  done: Promise<void>;
}

/** Starts a Node script that speaks only if it fails. It and its descendants end with this process. */
export function startNode(args: string[], cwd: string): Command {
  const hasGroups = process.platform !== 'win32';
  const child = spawn(process.execPath, args, {
    cwd,
    env: { ...process.env, ...NO_TELEMETRY, CI: 'true' },
    stdio: ['ignore', 'pipe', 'pipe'],
    detached: hasGroups,
  });
  const output: Buffer[] = [];
  for (const stream of [child.stdout, child.stderr]) stream.on('data', (chunk: Buffer) => output.push(chunk));

  const stop = (): void => {
    if (child.pid && child.exitCode === null) process.kill(hasGroups ? -child.pid : child.pid, 'SIGKILL');
  };
  // First, so that nothing is still writing when the scratch folders are removed.
  process.prependListener('exit', stop);
  child.on('exit', () => process.off('exit', stop));

  const done = once(child, 'close').then(([code]) => {
    if (code === 0) return;
    const end = Buffer.concat(output).toString().trimEnd().split('\n').slice(-SHOWN_LINES);
    throw new Error([`node ${args.join(' ')} failed:`, ...end].join('\n'));
  });
  return { pid: child.pid, done };
}
