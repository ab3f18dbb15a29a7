import { CSAF_FOLDER, OSV_FOLDER } from '../../advisory/links';
import { DOWNLOADS_PATH } from '../../site/outputs/attachments';
import { SECURITY_TXT_PATH } from '../../site/outputs/security-txt';

type Block = [path: string, headers: Record<string, string>];

const EVERYWHERE = {
  // Each page carries the rest of its policy in a <meta>, where frame-ancestors has no effect.
  'Content-Security-Policy': "frame-ancestors 'none'; object-src 'none'; base-uri 'none'",
  'Strict-Transport-Security': 'max-age=63072000; includeSubDomains',
  'X-Content-Type-Options': 'nosniff',
  'X-Frame-Options': 'DENY',
  'Referrer-Policy': 'strict-origin-when-cross-origin',
  'Permissions-Policy': 'camera=(), microphone=(), geolocation=(), payment=(), usb=(), display-capture=()',
  'Cross-Origin-Opener-Policy': 'same-origin',
};
const IMMUTABLE = { 'Cache-Control': 'public, max-age=31536000, immutable' };
/** CSAF and OSV are public data, which other sites' scripts may read. */
const ANY_ORIGIN = { 'Access-Control-Allow-Origin': '*' };
const HASHED_BUNDLE = /^\/[^/]*[.-][0-9a-f]{20}\.(js|css)$/;

/** No two blocks that match one path set the same header: Netlify does not say which would win. */
export function headersFile(addresses: string[], preview: boolean): string {
  const bundles = addresses.filter((address) => HASHED_BUNDLE.test(address)).sort();
  const blocks: Block[] = [
    ['/*', { ...EVERYWHERE, ...(preview && { 'X-Robots-Tag': 'noindex' }) }],
    [SECURITY_TXT_PATH, { 'Content-Type': 'text/plain; charset=utf-8' }],
    [`${CSAF_FOLDER}*`, ANY_ORIGIN],
    [`${OSV_FOLDER}*`, ANY_ORIGIN],
    ['/static/*', IMMUTABLE],
    [`${DOWNLOADS_PATH}/*`, { 'Content-Disposition': 'attachment' }],
    ...bundles.map((address): Block => [encodeURI(address), IMMUTABLE]),
  ];
  return blocks
    .flatMap(([path, headers]) => [
      path,
      ...Object.entries(headers).map(([name, value]) => `  ${name}: ${value}`),
    ])
    .map((line) => `${line}\n`)
    .join('');
}
