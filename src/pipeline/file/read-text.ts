import { isUtf8 } from 'node:buffer';
import { decode } from '../../text/decode';
import { readFile, UnreadableFile } from '../../text/read-file';
import { quoted, type Report } from '../diagnostic';
import { MAX_BYTES_WITH_PICTURES, setPicturesAside, type SetAside } from '../embedded-pictures';
import { limitFor, withinLimits } from './limits';
import { mendSpaces } from './spaces';

const SAVE_AS_UTF8 = 'Save the file as UTF-8 text.';
const SPLIT = 'Split it, or save its pictures and bulk data as files beside it.';

export const LINE_END = /\r+\n|\r|\n/;

function readBytes(file: string, report: Report, setAside: SetAside, edited?: string): Buffer | null {
  try {
    const whole = edited === undefined ? readFile(file, MAX_BYTES_WITH_PICTURES, SPLIT) : Buffer.from(edited);
    const bytes = setPicturesAside(whole, setAside);
    const limit = limitFor(bytes);
    if (bytes.length <= limit) return bytes;
    const subject = setAside.size > 0 ? 'Without its pictures, the file' : 'The file';
    const size = Math.ceil(bytes.length / 1024);
    report.error(1, `${subject} is ${size} KB, over the limit of ${limit / 1024} KB.`, SPLIT);
  } catch (error) {
    if (!(error instanceof UnreadableFile)) throw error;
    report.error(1, error.cause, error.fix);
  }
  return null;
}

/** A file that does not name its encoding may be misread, so the writer is shown a word to judge by. */
function warnOfGuess(bytes: Buffer, lines: string[], report: Report): void {
  if (isUtf8(bytes) || /^(?:fffe|feff)/.test(bytes.toString('hex', 0, 2))) return;
  const isAccented = (text: string): boolean => /[^\0-\x7f]/.test(text);
  const index = lines.findIndex(isAccented);
  const word = lines[index]?.split(' ').find(isAccented) ?? '';
  const cause = `The file is not UTF-8, so its encoding was guessed, and ${quoted(word)} was read here.`;
  report.warn(index + 1, cause, SAVE_AS_UTF8);
}

/** A content file as text with `\n` line ends. Null, with the reason reported, for a file that is refused. */
export function readText(
  file: string,
  report: Report,
  setAside: SetAside = new Map(),
  edited?: string,
): string | null {
  const bytes = readBytes(file, report, setAside, edited);
  if (!bytes) return null;
  const lines = decode(bytes)
    .replace(/^\ufeff+/, '')
    .split(LINE_END);
  const binary = lines.findIndex((line) => line.includes('\0'));
  if (binary !== -1) {
    const cause = 'The file holds binary data, or is UTF-16 with no byte order mark.';
    report.error(binary + 1, cause, SAVE_AS_UTF8);
    return null;
  }
  warnOfGuess(bytes, lines, report);
  const text = mendSpaces(lines.join('\n'));
  return withinLimits(text, report) ? text : null;
}
