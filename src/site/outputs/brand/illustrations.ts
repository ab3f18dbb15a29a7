import fs from 'node:fs';
import path from 'node:path';
import sharp from 'sharp';
import { listStatic } from '../../../pipeline/file/place';
import { isInside, projectFolders } from '../../../pipeline/folders';
import type { Site } from '../../site';
import type { Files } from '../files';
import { brandColour, tint, tintText } from './palette';

/** The site's own drawings are known by these colours: anywhere in an SVG, and as a PNG's background. */
const OWN_COLOURS = /#(?:081530|1552e0|5b93ff|9cbeff|eff4ff)\b/i;

/** The colour that a picture may have to be turned to. Pictures beside an article are never changed. */
export function brandColourOf(file: string): string | null {
  const isIllustration =
    /\.(?:svg|png)$/.test(file) && isInside(path.join(projectFolders().static, 'images'), file);
  return isIllustration ? brandColour() : null;
}

async function tintPixels(file: string, brand: string): Promise<Buffer | null> {
  const { data, info } = await sharp(file).toColourspace('srgb').raw().toBuffer({ resolveWithObject: true });
  if (!OWN_COLOURS.test(`#${data.toString('hex', 0, 3)}`)) return null;
  const known = new Map<number, number>();
  for (let offset = 0; offset < data.length; offset += info.channels) {
    const old = data.readUIntBE(offset, 3);
    if (!known.has(old))
      known.set(old, parseInt(tint(`#${data.toString('hex', offset, offset + 3)}`, brand).slice(1), 16));
    data.writeUIntBE(known.get(old) ?? old, offset, 3);
  }
  return sharp(data, { raw: info }).png().toBuffer();
}

/** One of the site's own drawings in the brand's colours. Null for any other picture, and without a brand colour. */
export async function recoloured(file: string): Promise<Buffer | null> {
  const brand = brandColourOf(file);
  if (!brand) return null;
  if (file.endsWith('.png')) return tintPixels(file, brand);
  const drawing = fs.readFileSync(file, 'utf8');
  return OWN_COLOURS.test(drawing) ? Buffer.from(tintText(drawing, brand)) : null;
}

/** What takes the place of the drawings in static/, at the same addresses. */
export function illustrationFiles({ folders }: Pick<Site, 'folders'>): Files {
  const files: Files = {};
  for (const name of listStatic(folders)) {
    const file = path.join(folders.static, name);
    if (brandColourOf(file))
      files[`/${name}`] = async () => (await recoloured(file)) ?? fs.readFileSync(file);
  }
  return files;
}
