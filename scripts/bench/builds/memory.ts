import { readdir, readFile } from 'node:fs/promises';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Command } from '../command';
import { KB } from '../row';
import { sum } from '../statistics';

export const SAMPLE_MS = 200;

/** A process may end between being listed and being read. */
function readProc(pid: number, file: string): Promise<string> {
  return readFile(`/proc/${pid}/${file}`, 'utf8').catch(() => '');
}

async function processTree(pid: number): Promise<number[]> {
  const threads = await readdir(`/proc/${pid}/task`).catch(() => []);
  const lists = await Promise.all(threads.map((thread) => readProc(pid, `task/${thread}/children`)));
  const children = lists.join(' ').match(/\d+/g) ?? [];
  return [pid, ...(await Promise.all(children.map((child) => processTree(Number(child))))).flat()];
}

/** PSS splits a shared page among its users, so that a sum over processes counts it once. */
async function proportionalSize(pid: number): Promise<number> {
  return Number(/^Pss:\s+(\d+)/m.exec(await readProc(pid, 'smaps_rollup'))?.[1] ?? 0) * KB;
}

/** The most bytes that a command and its descendants held at once. Null where /proc cannot list them. */
export async function peakMemory({ pid, done }: Command): Promise<number | null> {
  const ended = Promise.allSettled([done]).then(() => true);
  const canList = await readFile(`/proc/self/task/${process.pid}/children`).then(Boolean, () => false);
  if (!pid || !canList) return null;
  let peak = 0;
  do {
    peak = Math.max(peak, sum(await Promise.all((await processTree(pid)).map(proportionalSize))));
  } while (!(await Promise.race([ended, sleep(SAMPLE_MS, false)])));
  return peak;
}
