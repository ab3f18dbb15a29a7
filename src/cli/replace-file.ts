import fs from 'node:fs';
import writeFileAtomic from 'write-file-atomic';
import { displayPath } from '../pipeline/diagnostic';
import { Refusal } from './command';

const CAUSES: Record<string, string> = {
  ENOSPC: 'The disk is full. Fix: Free some space.',
  EDQUOT: 'Your share of the disk is full. Fix: Free some space.',
  EFBIG:
    'It is too large for the disk, or for the limit on a file’s size. Fix: Free some space, or raise the limit.',
};

// The library's clean-up would otherwise leave this signal free to end the process, at the next write over the limit.
process.on('SIGXFSZ', () => {});

/** Writes a file whole, or leaves it as it was and throws a `Refusal` that names the cause. */
export function replaceFile(file: string, content: string | Buffer): void {
  try {
    // The library writes once, and does not notice when a full disk takes only a part. writeFileSync does.
    writeFileAtomic.sync(file, '', { tmpfileCreated: (temporary) => fs.writeFileSync(temporary, content) });
  } catch (error) {
    const { code = '' } = error as NodeJS.ErrnoException;
    const cause = CAUSES[code] ?? 'Fix: Check its permissions, and its folder’s.';
    throw new Refusal(`${displayPath(file)} cannot be written (${code}), and is as it was. ${cause}`);
  }
}
