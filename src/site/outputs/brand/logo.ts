import sharp from 'sharp';
import type { Settings } from '../../../pipeline/settings';
import { lettering, loadFonts } from './lettering';
import { mark, ROUNDING } from './mark';
import { COLOURS, tintText } from './palette';
import { svg } from './svg';

const WIDTH = 200;
const HEIGHT = 54;
/** Pixels for each CSS pixel, enough for a phone's screen. */
const DENSITY = 3;
const PLATE_PADDING = 8;

/** The owner's picture, fitted into a box. It is drawn to pixels, so that no script in an SVG is ever served. */
async function fitted(
  file: string,
  width: number,
  height: number,
): Promise<{ width: number; height: number; href: string }> {
  const { data, info } = await sharp(file)
    .autoOrient()
    .resize(Math.round(width), Math.round(height), { fit: 'inside' })
    .png({ palette: true })
    .toBuffer({ resolveWithObject: true });
  return { width: info.width, height: info.height, href: `data:image/png;base64,${data.toString('base64')}` };
}

/** The owner's logo as part of an SVG, or null without one. With no `logoOnDark`, a dark background shows it on white. */
export async function ownLogo({ brand }: Settings, background: 'light' | 'dark'): Promise<string | null> {
  const file = (background === 'dark' && brand.logoOnDark) || brand.logo;
  if (!file) return null;
  const isOnPlate = background === 'dark' && !brand.logoOnDark;
  const padding = isOnPlate ? PLATE_PADDING : 0;
  const picture = await fitted(file, (WIDTH - 2 * padding) * DENSITY, (HEIGHT - 2 * padding) * DENSITY);
  const [width, height] = [picture.width / DENSITY, picture.height / DENSITY];
  const plate = `<rect width="${width + 2 * padding}" height="${HEIGHT}" rx="8" fill="${COLOURS.white}"/>`;
  const image = `<image x="${padding}" y="${(HEIGHT - height) / 2}" width="${width}" height="${height}" href="${picture.href}"/>`;
  return (isOnPlate ? plate : '') + image;
}

/** The owner's logo, or else the built-in mark beside the company's name. */
export async function logo(settings: Settings, background: 'light' | 'dark'): Promise<string> {
  const own = await ownLogo(settings, background);
  if (own) return svg(WIDTH, HEIGHT, own);
  const fill = background === 'dark' ? COLOURS.white : COLOURS.navy;
  const words = lettering(settings.name, await loadFonts(600), {
    x: 48,
    middle: 27,
    size: 22,
    maxWidth: 151,
    fill,
  });
  return tintText(
    svg(WIDTH, HEIGHT, `<g transform="translate(0 8)">${mark(38)}</g>${words}`),
    settings.brand.color,
  );
}

/** A square: the owner's icon or logo on white, or else the built-in mark. `rounding` is a share of the side. */
export async function icon({ brand }: Settings, size: number, rounding = ROUNDING): Promise<string> {
  const file = brand.icon ?? brand.logo;
  if (!file) return tintText(svg(size, size, mark(size, rounding)), brand.color);
  const inner = size * 0.875;
  const margin = (size - inner) / 2;
  const { href } = await fitted(file, inner * 2, inner * 2);
  const tile = `<rect width="${size}" height="${size}" rx="${size * rounding}" fill="${COLOURS.white}"/>`;
  return svg(
    size,
    size,
    `${tile}<image x="${margin}" y="${margin}" width="${inner}" height="${inner}" href="${href}"/>`,
  );
}
