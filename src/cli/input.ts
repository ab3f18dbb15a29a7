import { getStreamAsBuffer, MaxBufferError } from 'get-stream';
import fs from 'node:fs';
import { createReport } from '../pipeline/diagnostic';
import { decode } from '../pipeline/file/decode';
import { Refusal } from './command';

export const MAX_INPUT_BYTES = 8 * 1024 * 1024;
const TOO_LARGE = `It is over the limit of ${MAX_INPUT_BYTES / 1024 / 1024} MB.`;
const DEADLINE_MS = 15_000;
const BY_HAND = 'Fix: Try again, or save it with a browser and give the file.';

function asText(bytes: Buffer, source: string): string {
  const report = createReport(source);
  const text = decode(bytes, report);
  const problem = report.diagnostics.at(-1);
  if (text === null) throw new Refusal(`${problem?.cause} Fix: ${problem?.fix}`);
  if (problem) console.warn(`${problem.file}: warning: ${problem.cause}`);
  return text;
}

/** The text of a file that the user named. It may be a pipe, whose size is not known in advance. */
export async function readInput(file: string): Promise<string> {
  const stream = fs.createReadStream(file);
  const bytes = await getStreamAsBuffer(stream, { maxBuffer: MAX_INPUT_BYTES }).catch(
    (error: NodeJS.ErrnoException) => {
      if (error instanceof MaxBufferError) throw new Refusal(TOO_LARGE);
      if (error.code === 'ENOENT') throw new Refusal('There is no such file. Fix: Check its name.');
      if (error.code === 'EISDIR') throw new Refusal('It is a folder. Fix: Name the files in it.');
      throw new Refusal(`The file cannot be read (${error.code}). Fix: Check its name and permissions.`);
    },
  );
  return asText(bytes, file);
}

export interface Download {
  address: string;
  /** The environment variable that the address can be set by. */
  variable: string;
  /** What to say after the host's name on a 404. */
  notFound: string;
}

/** The text at an address. The deadline covers the whole answer, not only its start. */
export async function download(
  { address, variable, notFound }: Download,
  deadline = DEADLINE_MS,
): Promise<string> {
  if (!/^https?:\/\//i.test(address) || !URL.canParse(address)) {
    throw new Refusal(`${variable} is not a web address. Fix: Correct it, or unset it.`);
  }
  const { host } = new URL(address);
  const signal = AbortSignal.timeout(deadline);
  try {
    const { ok, status, body } = await fetch(address, { signal, headers: { accept: 'application/json' } });
    if (ok && body) return asText(await getStreamAsBuffer(body, { maxBuffer: MAX_INPUT_BYTES }), address);
    await body?.cancel();
    throw new Refusal(`${host} ${status === 404 ? notFound : `answered with status ${status}. ${BY_HAND}`}`);
  } catch (error) {
    if (error instanceof Refusal) throw error;
    if (error instanceof MaxBufferError) throw new Refusal(TOO_LARGE);
    if (signal.aborted)
      throw new Refusal(`${host} did not answer within ${deadline / 1000} seconds. ${BY_HAND}`);
    const code = (error as { cause?: NodeJS.ErrnoException }).cause?.code;
    throw new Refusal(`The download from ${host} failed${code ? ` (${code})` : ''}. ${BY_HAND}`);
  }
}
