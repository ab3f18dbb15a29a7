import type { Font } from 'opentype.js';
import sharp from 'sharp';
import { ico } from './ico';
import { lettering, loadFonts } from './lettering';
import { mark } from './mark';
import { socialCard } from './social-card';
import { COLOURS, svg } from './svg';

const FAVICON_SIZES = [16, 32, 48];

function logo(name: string, fonts: Font[], fill: string): string {
  const words = lettering(name, fonts, { x: 48, middle: 27, size: 22, maxWidth: 151, fill });
  return svg(200, 54, `<g transform="translate(0 8)">${mark(38)}</g>${words}`);
}

function icon(size: number, rounding?: number): string {
  return svg(size, size, mark(size, rounding));
}

function png(picture: string): Promise<Buffer> {
  return sharp(Buffer.from(picture)).png().toBuffer();
}

/** The logos, icons and sharing card for a company's name, by their paths under `public/`. */
export async function brandFiles(brand: {
  name: string;
  tagline: string;
}): Promise<Record<string, string | Buffer>> {
  const [bold, regular] = await Promise.all([loadFonts(600), loadFonts(400)]);
  const favicons = await Promise.all(
    FAVICON_SIZES.map(async (size) => ({ size, png: await png(icon(size)) })),
  );
  return {
    'logo.svg': logo(brand.name, bold, COLOURS.navy),
    'logo-light.svg': logo(brand.name, bold, COLOURS.white),
    'mark.png': await png(icon(512)),
    'favicon.svg': icon(32),
    'favicon.ico': ico(favicons),
    // iOS rounds the corners itself, and would paint transparent ones black.
    'apple-touch-icon.png': await png(icon(180, 0)),
    'social-card.png': await png(socialCard(brand.name, brand.tagline, bold, regular)),
  };
}
