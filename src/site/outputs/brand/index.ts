import { encode as encodeIco } from 'ico-endec';
import type { Site } from '../../site';
import type { Files } from '../files';
import { loadFonts } from './lettering';
import { icon, logo, ownLogo } from './logo';
import { tintText } from './palette';
import { socialCard } from './social-card';
import { png } from './svg';

const FAVICON_SIZES = [16, 32, 48];

/** The logos, icons and sharing card, from the owner's logo or else drawn from the company's name and colour. */
export function brandFiles({ settings }: Site): Files {
  const iconPng = (size: number, rounding?: number): Promise<Buffer> =>
    icon(settings, size, rounding).then(png);
  return {
    '/logo.svg': () => logo(settings, 'light'),
    '/logo-light.svg': () => logo(settings, 'dark'),
    '/mark.png': () => iconPng(512),
    '/favicon.svg': () => icon(settings, 32),
    '/favicon.ico': async () => encodeIco(await Promise.all(FAVICON_SIZES.map((size) => iconPng(size)))),
    // iOS rounds the corners itself, and would paint transparent ones black.
    '/apple-touch-icon.png': () => iconPng(180, 0),
    '/social-card.png': async () => {
      const card = socialCard(
        settings,
        await loadFonts(600),
        await loadFonts(400),
        await ownLogo(settings, 'dark'),
      );
      return png(tintText(card, settings.brand.color));
    },
  };
}
