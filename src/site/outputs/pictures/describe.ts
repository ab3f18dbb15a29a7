import { generateImageData, type IImage } from 'gatsby-plugin-image';
import { createHash } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import sharp from 'sharp';
import type { Picture } from '../../../pipeline/body/tree';
import { slugify } from '../../../pipeline/file/place';
import { isInside, projectFolders } from '../../../pipeline/folders';

/** A file to be made from an image. */
export interface Variant {
  source: string;
  url: string;
  width: number;
}

export interface Described {
  picture: Picture;
  largest: string;
  variants: Variant[];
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
  const { autoOrient: size, format } = await sharp(source).metadata();
  const digest = createHash('md5').update(fs.readFileSync(source)).update(`${QUALITY}`).digest('hex');
  const stem = `/static/${digest}/${slugify(path.parse(source).name) || 'image'}`;
  const social = { source, url: `${stem}-social.jpg`, width: SOCIAL_WIDTH };
  const staticFolder = projectFolders().static;
  if (format === 'svg' && isInside(staticFolder, source)) {
    const src = `/${path.relative(staticFolder, source).split(path.sep).map(encodeURIComponent).join('/')}`;
    return { picture: { src, srcSet: null, ...size }, largest: src, variants: [], social };
  }

  // A writer's SVG is drawn to pixels, at twice its size, so that no script in it is ever served.
  const scale = Math.min(format === 'svg' ? 2 : 1, MAX_SIDE / size.height);
  const fit = (side: number): number => Math.max(1, Math.floor(side * scale));
  const variants: Variant[] = [];
  const { width, height, images } = generateImageData({
    pluginName: 'site',
    filename: source,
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
  const largest = variants.at(-1)?.url ?? '';
  const srcSet = (images.sources?.[0] ?? images.fallback)?.srcSet?.replaceAll('\n', ' ') ?? null;
  return { picture: { src: largest, srcSet, width, height: Math.max(1, height) }, largest, variants, social };
}

const known = new Map<string, Promise<Described>>();

/** What a page says of an image, and the files that must then exist. `source` is a file or an address. */
export async function describePicture(source: string): Promise<Described> {
  const stats = path.isAbsolute(source) ? fs.statSync(source, { throwIfNoEntry: false }) : undefined;
  if (!stats) {
    const src = path.isAbsolute(source) ? '' : source;
    return {
      picture: { src, srcSet: null, width: null, height: null },
      largest: src,
      variants: [],
      social: null,
    };
  }
  const key = [source, stats.ctimeMs, stats.size].join();
  const described = known.get(key) ?? describeFile(source);
  known.set(key, described);
  return described;
}
