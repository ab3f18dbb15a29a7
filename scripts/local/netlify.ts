import { onLoopbackOnly, untilAnswering } from './loopback';
import { isFinishing, run } from './processes';

const NETLIFY = require.resolve('netlify-cli/bin/run.js');
const OFFLINE = [
  '--offline',
  '--geo',
  'mock',
  '--internal-disable-edge-functions',
  '--no-open',
  '--skip-gitignore',
];

export interface Netlify {
  exited: Promise<number>;
  stop: () => Promise<number>;
}

/** Starts netlify-cli, and again whenever it ends after having answered: a malformed address crashes it. */
export async function keepNetlifyRunning(
  port: number,
  pageArgs: string[],
  settings: NodeJS.ProcessEnv,
): Promise<Netlify> {
  const stopping = new AbortController();
  const args = ['dev', ...OFFLINE, '--port', String(port), ...pageArgs];
  // netlify-cli has no variable for telemetry, but sends none from CI.
  const start = (): Promise<number> =>
    run(NETLIFY, args, onLoopbackOnly({ ...settings, CI: 'true' }), { stop: stopping.signal });
  let ended = start();
  await untilAnswering(port, ended);

  const restartUntilStopped = async (): Promise<number> => {
    for (;;) {
      const code = await ended;
      if (stopping.signal.aborted || isFinishing()) return code;
      console.error('\n  netlify-cli stopped, and is starting again. The inbox is kept.\n');
      ended = start();
      await untilAnswering(port, ended);
    }
  };
  const exited = restartUntilStopped();
  const stop = (): Promise<number> => {
    stopping.abort();
    return ended;
  };
  return { exited, stop };
}
