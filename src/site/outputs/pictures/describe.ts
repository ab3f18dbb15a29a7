import { generateImageData, type IImage } from 'gatsby-plugin-image';
import { createHash } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import sharp from 'sharp';
import type { Picture } from '../../../pipeline/markdown/tree';
import { isEmbeddedPicture } from '../../../pipeline/embedded-pictures';
import { slugify } from '../../../pipeline/file/place';
import { isInside, projectFolders } from '../../../pipeline/folders';
import { imageProblem } from '../../checks/images';
import { brandColourOf } from '../brand/illustrations';
import { bytesOf, inputOf, oncePerVersion } from './source';

/** A file to be made from an image. */
export interface Variant {
  source: string;
  url: string;
  width: number;
}

export interface Described {
  picture: Picture;
  variants: Variant[];
  /** With every pixel, for a click to open. Null for a picture that is served as it is. */
  full: Variant | null;
  /** A JPEG, because not every site that shows a shared link reads WebP. */
  social: Variant | null;
}

export const QUALITY = 82;
const COLUMN_WIDTH = 800;
const WIDTHS = [400, COLUMN_WIDTH, 1600];
const SOCIAL_WIDTH = 1200;
/** WebP cannot hold a longer side. */
const MAX_SIDE = 16_383;

async function describeFile(source: string): Promise<Described> {
  const { autoOrient: size, format, pages = 1 } = await sharp(inputOf(source)).metadata();
  const digest = createHash('md5')
    .update(bytesOf(source))
    .update(`${QUALITY}${brandColourOf(source) ?? ''}`)
    .digest('hex');
  const name = isEmbeddedPicture(source) ? '' : slugify(path.parse(source).name);
  const stem = `/static/${digest}/${name || 'image'}`;
  const social = { source, url: `${stem}-social.jpg`, width: SOCIAL_WIDTH };
  const staticFolder = projectFolders().static;
  if (format === 'svg' && isInside(staticFolder, source)) {
    const src = `/${path.relative(staticFolder, source).split(path.sep).map(encodeURIComponent).join('/')}`;
    return { picture: { src, srcSet: null, ...size }, full: null, variants: [], social };
  }

  // A writer's SVG is drawn to pixels, at twice its size, so that no script in it is ever served.
  const scale = Math.min(format === 'svg' ? 2 : 1, MAX_SIDE / Math.max(size.height, size.width));
  const fit = (side: number): number => Math.max(1, Math.floor(side * scale));
  const variants: Variant[] = [];
  const { width, height, images } = generateImageData({
    pluginName: 'site',
    filename: stem,
    sourceMetadata: { width: fit(size.width), height: fit(size.height), format: 'webp' },
    layout: 'constrained',
    width: Math.min(COLUMN_WIDTH, size.width, fit(size.width)),
    breakpoints: WIDTHS,
    formats: ['webp'],
    generateImageSource: (_, wide, high): IImage => {
      const url = `${stem}-${Math.max(1, wide)}.webp`;
      variants.push({ source, url, width: Math.max(1, wide) });
      return { src: url, width: wide, height: high, format: 'webp' };
    },
  });
  const largest = variants.at(-1) ?? null;
  // Each size of an animation takes long to make, so it gets no extra one.
  const full =
    pages > 1 ? largest : { source, url: `${stem}-${fit(size.width)}.webp`, width: fit(size.width) };
  const srcSet = (images.sources?.[0] ?? images.fallback)?.srcSet?.replaceAll('\n', ' ') ?? null;
  return {
    picture: { src: largest?.url ?? '', srcSet, width, height: Math.max(1, height) },
    full,
    variants,
    social,
  };
}

const describeOnce = oncePerVersion(describeFile);

/** What a page says of an image, and the files that must then exist. `source` is a file or an address. */
export async function describePicture(source: string): Promise<Described> {
  const isLocal = path.isAbsolute(source);
  const isEmbedded = isEmbeddedPicture(source);
  // A damaged file stops the build before this, but a damaged embedded picture gets only a warning.
  if (isLocal ? fs.existsSync(source) : isEmbedded && !(await imageProblem(source, true)))
    return describeOnce(source);
  const picture = { src: isLocal || isEmbedded ? '' : source, srcSet: null, width: null, height: null };
  return { picture, full: null, variants: [], social: null };
}
