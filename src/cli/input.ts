import { getStreamAsBuffer, MaxBufferError } from 'get-stream';
import fs from 'node:fs';
import { createReport } from '../pipeline/diagnostic';
import { decode } from '../pipeline/file/decode';
import { Refusal } from './command';

export const MAX_INPUT_BYTES = 8 * 1024 * 1024;
const TOO_LARGE = `It is over the limit of ${MAX_INPUT_BYTES / 1024 / 1024} MB.`;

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
