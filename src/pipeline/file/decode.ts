import iconv from 'iconv-lite';
import { isUtf8 } from 'node:buffer';
import type { Report } from '../diagnostic';

const SAVE_AS_UTF8 = 'Save the file as UTF-8 text.';

/** Decided by rule: a statistical detector misses UTF-16 without a byte order mark, and misreads short files. */
function wideEncoding(bytes: Buffer): 'utf16le' | 'utf16be' | null {
  const [first, second] = bytes;
  if (bytes.length < 2) return null;
  if ((first === 0xff && second === 0xfe) || (first !== 0 && second === 0)) return 'utf16le';
  if ((first === 0xfe && second === 0xff) || (first === 0 && second !== 0)) return 'utf16be';
  return null;
}

function decodeLegacy(bytes: Buffer, report: Report): string | null {
  const lines = bytes.toString('latin1').split(/\r\n?|\n/);
  const isValid = (line: string): boolean => isUtf8(Buffer.from(line, 'latin1'));
  const line = lines.findIndex((text) => !isValid(text)) + 1;
  // Either reading would garble part of a file that is UTF-8 in one place and not in another.
  if (/[^\0-\x7f\ufffd]/.test(bytes.toString('utf8'))) {
    report.error(line, 'The file mixes UTF-8 with another encoding.', `Retype this line. ${SAVE_AS_UTF8}`);
    return null;
  }
  report.warn(line, 'The file is not UTF-8, so it was read as Windows-1252.', SAVE_AS_UTF8);
  return iconv.decode(bytes, 'windows-1252');
}

/** Bytes as editors save them, to text with no byte order mark and `\n` line ends. */
export function decode(bytes: Buffer, report: Report): string | null {
  const wide = wideEncoding(bytes);
  const text = wide
    ? iconv.decode(bytes, wide)
    : isUtf8(bytes)
      ? bytes.toString()
      : decodeLegacy(bytes, report);
  if (text === null) return null;
  const clean = text.replace(/^\ufeff+/, '').replace(/\r+\n|\r/g, '\n');
  const nul = clean.indexOf('\0');
  if (nul === -1) return clean;
  report.error(clean.slice(0, nul).split('\n').length, 'The file holds binary data.', SAVE_AS_UTF8);
  return null;
}
