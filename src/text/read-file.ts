import fs from 'node:fs';

const chunk = Buffer.allocUnsafe(64 * 1024);

/** Its message is the cause and the fix together. */
export class UnreadableFile extends Error {
  constructor(
    override readonly cause: string,
    readonly fix: string,
  ) {
    super(`${cause} Fix: ${fix}`);
  }
}

function explain({ code }: NodeJS.ErrnoException): UnreadableFile {
  if (code === 'ENOENT') return new UnreadableFile('There is no such file.', 'Check its name.');
  if (code === 'EISDIR') return new UnreadableFile('It is a folder.', 'Name the files in it.');
  return new UnreadableFile(`The file cannot be read (${code}).`, 'Check its name and permissions.');
}

/** Reads in chunks, because a pipe's size is not known in advance. Null as soon as there is too much. */
function readUpTo(file: string, maxBytes: number): Buffer | null {
  const descriptor = fs.openSync(file, 'r');
  try {
    const chunks: Buffer[] = [];
    for (let size = 0; size <= maxBytes;) {
      const length = fs.readSync(descriptor, chunk);
      if (length === 0) return Buffer.concat(chunks);
      chunks.push(Buffer.copyBytesFrom(chunk, 0, length));
      size += length;
    }
    return null;
  } finally {
    fs.closeSync(descriptor);
  }
}

/** The one reader of users' files. Throws `UnreadableFile`. */
export function readFile(file: string, maxBytes: number, fixIfTooLarge = 'Split it.'): Buffer {
  let bytes: Buffer | null;
  try {
    bytes = readUpTo(file, maxBytes);
  } catch (error) {
    throw explain(error as NodeJS.ErrnoException);
  }
  if (bytes) return bytes;
  throw new UnreadableFile(`It is over the limit of ${maxBytes / 1024 ** 2} MB.`, fixIfTooLarge);
}
