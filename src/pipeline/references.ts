import path from 'node:path';
import { quoted, type Report } from './diagnostic';
import { isContentFile, locate, type Place } from './file/place';
import { allowedUrl, SCHEMES } from './schemes';

/** Something of this site that a file points at. The site-wide checks see that it exists. */
export interface Reference {
  kind: 'link' | 'image' | 'redirect';
  /** An address from the site's root, or an image's file. */
  target: string;
  typed: string;
  line: number;
}

/** What reading one file needs to know, and what it collects. */
export interface FileContext {
  place: Place;
  report: Report;
  references: Reference[];
}

const THIS_SITE = 'https://site.invalid';

export function isImageName(name: string): boolean {
  return /\.(?:png|jpe?g|webp|avif|gif|svg|tiff?)$/i.test(name);
}

export function decodeAddress(text: string): string {
  try {
    return decodeURIComponent(text);
  } catch {
    return text;
  }
}

function isElsewhere(url: string): boolean {
  return !URL.canParse(url, THIS_SITE) || new URL(url, THIS_SITE).origin !== THIS_SITE;
}

function enforceScheme(typed: string, line: number, report: Report): string {
  const url = allowedUrl(typed);
  if (url !== null) return url;
  const cause = `The address ${quoted(typed)} has a scheme that is not allowed, so it was emptied.`;
  report.warn(line, cause, `Use ${SCHEMES.join(', ')} or no scheme, or show the address as code.`);
  return '';
}

/** An address as the page should have it: emptied, left alone if it leads elsewhere, or made absolute. */
export function resolveLink(typed: string, line: number, { place, report, references }: FileContext): string {
  const href = enforceScheme(typed, line, report);
  if (!URL.canParse(href, THIS_SITE)) {
    report.warn(
      line,
      `The address ${quoted(typed)} is malformed, so it was emptied.`,
      'Correct it, or show it as code.',
    );
    return '';
  }
  if (href === '' || isElsewhere(href)) return href;
  const url = new URL(href, THIS_SITE + place.route);
  const name = decodeAddress(href.replace(/[?#].*/s, ''));
  const linked = isContentFile(name)
    ? locate(path.join(path.dirname(place.file), name), place.folders)
    : null;
  const route = linked?.route ?? url.pathname.replace(/\/{2,}/g, '/').replace(/(.)\/$/, '$1');
  const target = route + url.search + (href.endsWith('#') ? '#' : url.hash);
  references.push({ kind: 'link', target, typed, line });
  return href.startsWith('#') ? href : target;
}

/** An image's source: emptied, an address elsewhere, or the absolute path of a file. */
export function resolveImage(
  typed: string,
  line: number,
  { place, report, references }: FileContext,
): string {
  if (/^[a-z]:(?:[\\/]|%5c)/i.test(typed)) {
    const cause = `The image ${quoted(decodeAddress(typed))} is missing: that path exists only on your computer.`;
    report.error(line, cause, 'Copy the image beside this file, and give only its name.');
    return '';
  }
  const src = enforceScheme(typed, line, report);
  if (src === '') return src;
  if (isElsewhere(src)) return /^[a-z]+:/.test(src) ? src : `https:${src.replaceAll('\\', '/')}`;
  const name = decodeAddress(src.replace(/(\.\w{3,4})[?#].*$/, '$1')).replaceAll('\\', '/');
  const target = path.join(name.startsWith('/') ? place.folders.static : path.dirname(place.file), name);
  references.push({ kind: 'image', target, typed: name, line });
  return target;
}

/** An old address in the form that routes have. */
export function resolveRedirect(typed: string, line: number, { references }: FileContext): string {
  const target = `/${typed.replace(/^\/|\/$/g, '').toLowerCase()}`;
  references.push({ kind: 'redirect', target, typed, line });
  return target;
}
