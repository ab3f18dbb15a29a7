import { isUtf8 } from 'node:buffer';
import { decode } from '../../text/decode';
import { readFile, UnreadableFile } from '../../text/read-file';
import { quoted, type Report } from '../diagnostic';
import { MAX_BYTES_WITH_PICTURES, setPicturesAside, type SetAside } from '../embedded-pictures';
import { limitFor, withinLimits } from './limits';
import { mendSpaces } from './spaces';

const SAVE_AS_UTF8 = 'Save the file as UTF-8 text.';
const SAVE_PICTURES =
  'Embedded pictures count towards that. Save each as a file beside this one, and give its name.';
const SPLIT = 'Split it, or save its pictures and bulk data as files beside it.';

export const LINE_END = /\r+\n|\r|\n/;

function readBytes(file: string, report: Report, setAside: SetAside, edited?: string): Buffer | null {
  try {
    const whole =
      edited === undefined ? readFile(file, MAX_BYTES_WITH_PICTURES, SAVE_PICTURES) : Buffer.from(edited);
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

/** UTF-8's common accents and signs, byte by byte. The `É”` of Windows-1252 is valid UTF-8 too, but is none of these. */
const COMMON_UTF8 = /[\xc2\xc3][\x80-\xbf]|[\xe0-\xef][\x80-\xbf]{2}/;

/** A guess may be wrong, so the writer is shown a word to judge by. False if no guess can be right. */
function reportGuessedEncoding(bytes: Buffer, lines: string[], report: Report): boolean {
  if (isUtf8(bytes) || /^(?:fffe|feff)/.test(bytes.toString('hex', 0, 2))) return true;
  const byteLines = bytes.toString('latin1').split(LINE_END);
  const isValid = (line: string): boolean => isUtf8(Buffer.from(line, 'latin1'));
  const index = byteLines.findIndex((line) => !isValid(line));
  if (lines[index]?.includes('\ufffd') || byteLines.some((line) => COMMON_UTF8.test(line) && isValid(line))) {
    report.error(
      index + 1,
      'The file mixes UTF-8 with another encoding.',
      `Retype this line. ${SAVE_AS_UTF8}`,
    );
    return false;
  }
  const word = lines[index]?.split(' ').find((text) => /[^\0-\x7f]/.test(text)) ?? '';
  const cause = `The file is not UTF-8, so its encoding was guessed, and ${quoted(word)} was read here.`;
  report.warn(index + 1, cause, SAVE_AS_UTF8);
  return true;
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
  if (!reportGuessedEncoding(bytes, lines, report)) return null;
  const text = mendSpaces(lines.join('\n'));
  return withinLimits(text, report) ? text : null;
}
