import sharp from 'sharp';
import type { Settings } from '../../../pipeline/settings';
import { lettering, loadFonts } from './lettering';
import { mark } from './mark';
import { COLOURS, tintText } from './palette';
import { svg } from './svg';

const WIDTH = 200;
const HEIGHT = 54;
/** Pixels for each CSS pixel, enough for a phone's screen. */
const DENSITY = 3;
const PLATE_PADDING = 8;

/** The owner's own picture, drawn to pixels so that no script in an SVG is ever served. */
async function ownLogo(file: string, onPlate: boolean): Promise<string> {
  const padding = onPlate ? PLATE_PADDING : 0;
  const { data, info } = await sharp(file)
    .autoOrient()
    .resize((WIDTH - 2 * padding) * DENSITY, (HEIGHT - 2 * padding) * DENSITY, { fit: 'inside' })
    .webp({ quality: 92 })
    .toBuffer({ resolveWithObject: true });
  const [width, height] = [info.width / DENSITY, info.height / DENSITY];
  const plate = `<rect width="${width + 2 * padding}" height="${HEIGHT}" rx="8" fill="${COLOURS.white}"/>`;
  const picture = `<image x="${padding}" y="${(HEIGHT - height) / 2}" width="${width}" height="${height}" href="data:image/webp;base64,${data.toString('base64')}"/>`;
  return svg(WIDTH, HEIGHT, (onPlate ? plate : '') + picture);
}

/** The logo for a light or a dark background. With only one of the owner's, the dark footer shows it on white. */
export async function logo({ name, brand }: Settings, background: 'light' | 'dark'): Promise<string> {
  if (background === 'dark' && brand.logoOnDark) return ownLogo(brand.logoOnDark, false);
  if (brand.logo) return ownLogo(brand.logo, background === 'dark');
  const fill = background === 'dark' ? COLOURS.white : COLOURS.navy;
  const words = lettering(name, await loadFonts(600), { x: 48, middle: 27, size: 22, maxWidth: 151, fill });
  return tintText(svg(WIDTH, HEIGHT, `<g transform="translate(0 8)">${mark(38)}</g>${words}`), brand.color);
}
