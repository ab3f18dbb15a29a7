import { encode as encodeIco } from 'ico-endec';
import sharp from 'sharp';
import type { Site } from '../../site';
import type { Files } from '../files';
import { lettering, loadFonts } from './lettering';
import { mark } from './mark';
import { socialCard } from './social-card';
import { COLOURS, svg } from './svg';

const FAVICON_SIZES = [16, 32, 48];

async function logo(name: string, fill: string): Promise<string> {
  const words = lettering(name, await loadFonts(600), { x: 48, middle: 27, size: 22, maxWidth: 151, fill });
  return svg(200, 54, `<g transform="translate(0 8)">${mark(38)}</g>${words}`);
}

function icon(size: number, rounding?: number): string {
  return svg(size, size, mark(size, rounding));
}

function png(picture: string): Promise<Buffer> {
  return sharp(Buffer.from(picture)).png().toBuffer();
}

/** The logos, icons and sharing card, drawn from the company's name. */
export function brandFiles({ settings: { name, tagline } }: Site): Files {
  return {
    '/logo.svg': () => logo(name, COLOURS.navy),
    '/logo-light.svg': () => logo(name, COLOURS.white),
    '/mark.png': () => png(icon(512)),
    '/favicon.svg': () => icon(32),
    '/favicon.ico': async () => encodeIco(await Promise.all(FAVICON_SIZES.map((size) => png(icon(size))))),
    // iOS rounds the corners itself, and would paint transparent ones black.
    '/apple-touch-icon.png': () => png(icon(180, 0)),
    '/social-card.png': async () =>
      png(socialCard(name, tagline, await loadFonts(600), await loadFonts(400))),
  };
}
