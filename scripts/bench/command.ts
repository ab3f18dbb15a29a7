import { execa } from 'execa';
import { NO_TELEMETRY } from '../telemetry';

const SHOWN_LINES = 30;

export interface Command {
  pid: number | undefined;
  done: Promise<void>;
}

/** Starts a Node script, and shows its output only if it fails. It and its descendants end with this process. */
export function startNode(args: string[], cwd: string): Command {
  const hasGroups = process.platform !== 'win32';
  const env = { ...NO_TELEMETRY, CI: 'true' };
  const child = execa(process.execPath, args, { cwd, env, all: true, detached: hasGroups, reject: false });

  // execa would end only the child. This runs first, so that nothing still writes to a folder being removed.
  const killGroup = (): void => {
    if (child.pid && child.exitCode === null) process.kill(hasGroups ? -child.pid : child.pid, 'SIGKILL');
  };
  process.prependListener('exit', killGroup);

  const done = child.then(({ failed, all = '' }) => {
    process.off('exit', killGroup);
    if (!failed) return;
    throw new Error([`node ${args.join(' ')} failed:`, ...all.split('\n').slice(-SHOWN_LINES)].join('\n'));
  });
  return { pid: child.pid, done };
}
