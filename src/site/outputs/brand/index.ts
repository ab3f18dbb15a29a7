import { encode as encodeIco } from 'ico-endec';
import { createHash } from 'node:crypto';
import fs from 'node:fs';
import sharp from 'sharp';
import { highestSeverity } from '../../../advisory/severity';
import { listFiles } from '../../../pipeline/file/place';
import type { ArticleMeta } from '../../../pipeline/frontmatter/schemas';
import type { Settings } from '../../../pipeline/settings';
import { newestFirst } from '../../plan/articles';
import type { Site } from '../../site';
import type { Files } from '../files';
import { loadFonts } from './lettering';
import { logo } from './logo';
import { mark } from './mark';
import { tintText } from './palette';
import { advisoryCard, socialCard, type AdvisoryWords } from './social-card';
import { svg } from './svg';

const FAVICON_SIZES = [16, 32, 48];

/** Part of each advisory card's address, so that a change to the drawing code draws the cards again. */
const DRAWING_CODE = listFiles(__dirname)
  .reduce((hash, file) => hash.update(fs.readFileSync(file)), createHash('md5'))
  .digest('hex');

function icon(size: number, rounding?: number): string {
  return svg(size, size, mark(size, rounding));
}

function png(picture: string, { brand }: Settings): Promise<Buffer> {
  return sharp(Buffer.from(tintText(picture, brand.color)))
    .png()
    .toBuffer();
}

/** The logos, icons and sharing card, drawn from the company's name and colour. */
export function brandFiles({ settings }: Site): Files {
  const { name, tagline, brand } = settings;
  return {
    '/logo.svg': () => logo(settings, 'light'),
    '/logo-light.svg': () => logo(settings, 'dark'),
    '/mark.png': () => png(icon(512), settings),
    '/favicon.svg': () => tintText(icon(32), brand.color),
    '/favicon.ico': async () =>
      encodeIco(await Promise.all(FAVICON_SIZES.map((size) => png(icon(size), settings)))),
    // iOS rounds the corners itself, and would paint transparent ones black.
    '/apple-touch-icon.png': () => png(icon(180, 0), settings),
    '/social-card.png': async () =>
      png(socialCard(name, tagline, await loadFonts(600), await loadFonts(400)), settings),
  };
}

function cardOf(
  { title, advisory, cover }: ArticleMeta,
  settings: Settings,
): { address: string; words: AdvisoryWords } | null {
  if (!advisory || cover) return null;
  const words = {
    company: settings.name,
    headline: title,
    severity: highestSeverity(advisory),
    isWithdrawn: advisory.withdrawn !== null,
  };
  const digest = createHash('md5')
    .update(JSON.stringify([words, settings.brand.color, DRAWING_CODE]))
    .digest('hex');
  return { address: `/static/${digest}/advisory-card.png`, words };
}

/** Null for an article that is no advisory, or has a cover to share. */
export function advisoryCardAddress(article: ArticleMeta, settings: Settings): string | null {
  return cardOf(article, settings)?.address ?? null;
}

/** A sharing card for each advisory without a cover, with its headline and severity. */
export function advisoryCardFiles({ documents, settings }: Site): Files {
  const cards = newestFirst(documents).flatMap(({ meta }) => cardOf(meta, settings) ?? []);
  return Object.fromEntries(
    cards.map(({ address, words }) => [
      address,
      async () => png(advisoryCard(words, await loadFonts(600)), settings),
    ]),
  );
}
