import iconv from 'iconv-lite';
import { isUtf8 } from 'node:buffer';
import { MAX_BYTES_WITH_PICTURES } from '../../pipeline/embedded-pictures';
import { LINE_END } from '../../pipeline/file/read-text';
import { decode } from '../../text/decode';
import { readFile, UnreadableFile } from '../../text/read-file';
import { replaceFile } from '../replace-file';

export interface OpenFile {
  file: string;
  /** As releases 1 and 2 read them. */
  lines: string[];
  lineEnd: string;
  /** This release would read other characters from the same bytes. */
  isMisread: boolean;
}

/** The encoding that releases 1 and 2 gave a file. Null for one that they refused, as a mix of two. */
function earlierEncoding(bytes: Buffer): iconv.Encoding | null {
  const opening = bytes.toString('hex', 0, 2);
  if (/^(?:fffe|(?!00)..00)/.test(opening)) return 'utf16le';
  if (/^(?:feff|00(?!00)..)/.test(opening)) return 'utf16be';
  if (isUtf8(bytes)) return 'utf8';
  return /[^\0-\x7f\ufffd]/.test(iconv.decode(bytes, 'utf8', { stripBOM: false })) ? null : 'windows-1252';
}

/** Null for a file that cannot be read, which the check reports. */
export function openFile(file: string): OpenFile | null {
  try {
    const bytes = readFile(file, MAX_BYTES_WITH_PICTURES);
    const now = decode(bytes);
    const encoding = earlierEncoding(bytes);
    const text = encoding ? iconv.decode(bytes, encoding) : now;
    if (text.includes('\0')) return null;
    return {
      file,
      lines: text.split(LINE_END),
      lineEnd: /\r\n/.test(text) ? '\r\n' : '\n',
      isMisread: text !== now,
    };
  } catch (error) {
    if (error instanceof UnreadableFile) return null;
    throw error;
  }
}

/** Replaces the file whole, as UTF-8, or throws a `Refusal` and leaves it as it was. */
export function saveFile({ file, lineEnd }: OpenFile, lines: string[]): void {
  const text = lines.join(lineEnd);
  // Text that holds the replacement character would be taken for another encoding, unless it has a byte order mark.
  const mark = decode(Buffer.from(text)) === text ? '' : '\ufeff';
  replaceFile(file, mark + text);
}
