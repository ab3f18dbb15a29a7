import path from 'node:path';
import { quoted, type Report } from './diagnostic';
import { isEmbeddedPicture, type SetAside } from './embedded-pictures';
import { isContentFile, locate, type Place } from './file/place';
import { allowedUrl, SCHEMES } from './schemes';

/** Something of this site that a file points at. The site-wide checks see that it exists. */
export interface Reference {
  kind: 'link' | 'image' | 'video' | 'redirect';
  /** An address from the site's root, or the source of an image or a video. */
  target: string;
  /** For a link in the text: the file that it downloads instead, if there is such a file. */
  file?: string;
  typed: string;
  line: number;
  /** Yup's path to it, if it is a value of the frontmatter or the settings. */
  keyPath?: string;
}

/** What reading one file needs to know, and what it collects. */
export interface FileContext {
  place: Place;
  report: Report;
  references: Reference[];
  setAside?: SetAside;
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
  const fix = /^data:image/i.test(typed)
    ? 'Save the picture as a file beside this one, and give its name.'
    : `Use ${SCHEMES.join(', ')} or no scheme, or show the address as code.`;
  report.warn(line, cause, fix);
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

/** A link in the text. The site-wide checks see whether its `file` exists, since this result is cached. */
export function resolveLinkOrDownload(
  typed: string,
  line: number,
  context: FileContext,
): { href: string; file?: string } {
  const { place, references } = context;
  const count = references.length;
  const href = resolveLink(typed, line, context);
  const reference = references[count];
  const name = decodeAddress(typed.trim().replace(/[?#].*/s, '')).replaceAll('\\', '/');
  if (!reference || name === '' || name.startsWith('/') || isContentFile(name)) return { href };
  reference.file = path.join(path.dirname(place.file), name);
  return { href, file: reference.file };
}

/** An image's source: emptied, an address elsewhere, the absolute path of a file, or an embedded picture. */
export function resolveImage(
  typed: string,
  line: number,
  { place, report, references }: FileContext,
  kind: 'image' | 'video' = 'image',
): string {
  if (isEmbeddedPicture(typed)) {
    references.push({ kind, target: typed, typed: `${typed.slice(0, 22)}…${typed.slice(-12)}`, line });
    return typed;
  }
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
  references.push({ kind, target, typed: name, line });
  return target;
}

/** An old address as a route: `Blog/Old/` gives `/blog/old`. */
export function resolveRedirect(typed: string, line: number, { references }: FileContext): string {
  const target = `/${typed.replace(/^\/|\/$/g, '').toLowerCase()}`;
  references.push({ kind: 'redirect', target, typed, line });
  return target;
}
