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
    .map((code) => `'sha256-${createHash('sha256').update(code).digest('base64')}'`);
}

/** The policy goes first, as it governs only what follows it. A fragment, having no head, is left as it is. */
export function withPolicy(page: string, options: PolicyOptions): string {
  const policy = pagePolicy(options, scriptHashes(page));
  return page.replace(
    TOP_OF_HEAD,
    (top) => `${top}<meta http-equiv="Content-Security-Policy" content="${policy}"/>`,
  );
}
