import type { Outcome, Progress, Question } from './respond';

const NOT_LOADED = {
  problem: 'The check could not load our advisories. Check your connection, and try again.',
};

let running: { worker: Worker; failure: Promise<Outcome> } | undefined;

/** Starts fetching the readers and the advisories. Call it when the reader first reaches the form. */
export function startWorker(): NonNullable<typeof running> {
  if (running) return running;
  const worker = new Worker(new URL('./worker.ts', import.meta.url));
  const failure = new Promise<Outcome>((resolve) => {
    worker.onerror = (event): void => {
      event.preventDefault();
      running = undefined;
      resolve(NOT_LOADED);
    };
  });
  return (running = { worker, failure });
}

export function ask(question: Question, onProgress: (progress: Progress) => void): Promise<Outcome> {
  const { worker, failure } = startWorker();
  const { port1, port2 } = new MessageChannel();
  const reply = new Promise<Outcome>((resolve) => {
    port1.onmessage = ({ data }: MessageEvent<Progress | Outcome | null>): void => {
      if (data && 'done' in data) return onProgress(data);
      port1.close();
      resolve(data ?? NOT_LOADED);
    };
  });
  worker.postMessage(question, [port2]);
  return Promise.race([reply, failure]);
}
