import { createHash } from 'node:crypto';
import { pagePolicy, type PolicyOptions } from './policy';

// Patterns are enough here, and far quicker than a parser: React escapes every < in text and attributes.
const SCRIPT = /<script\b([^>]*)>([\s\S]*?)<\/script\s*>/gi;
const NOT_INLINE_CODE = /\ssrc\s*=|\stype\s*=\s*["']?application\/(ld\+)?json/i;
const CONTENT = /<main\b[\s\S]*<\/main>/i;
const TOP_OF_HEAD = /<head(\s[^>]*)?>(\s*<meta charset=[^>]*>)?/i;

/** A script among the content gets no hash, so it would not run even if it got past the sanitiser. */
function scriptHashes(html: string): string[] {
  return [...html.replace(CONTENT, '').matchAll(SCRIPT)]
    .filter(([, attributes = '']) => !NOT_INLINE_CODE.test(attributes))
    .map(([, , code = '']) => code.replace(/\r\n?/g, '\n'))
    .map((code) => `'sha256-${createHash('sha256').update(code, 'latin1').digest('base64')}'`);
}

/** The policy goes first, as it governs only what follows it. A fragment, having no head, is left as it is. */
export function withPolicy(bytes: Buffer, options: PolicyOptions): Buffer {
  // As Latin-1 each byte is one character, so the rest of the page keeps its bytes, whatever its encoding.
  const page = bytes.toString('latin1');
  const meta = `<meta http-equiv="Content-Security-Policy" content="${pagePolicy(options, scriptHashes(page))}"/>`;
  return Buffer.from(
    page.replace(TOP_OF_HEAD, (top) => top + meta),
    'latin1',
  );
}
