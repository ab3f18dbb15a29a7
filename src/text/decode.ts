import { detect } from 'chardet';
import iconv from 'iconv-lite';

/**
 * The one way that bytes become text, in Node and in the browser. It drops a byte order mark, and keeps line ends.
 * Valid UTF-8 is not put to chardet, which takes English prose with one "₹" for Windows-1252 and gives "â‚¹".
 */
export function decode(bytes: Uint8Array): string {
  const text = new TextDecoder().decode(bytes);
  return text.includes('\ufffd') ? iconv.decode(bytes, detect(bytes) ?? 'utf8') : text;
}
