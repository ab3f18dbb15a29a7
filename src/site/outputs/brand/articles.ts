import { createHash } from 'node:crypto';
import fs from 'node:fs';
import { highestSeverity } from '../../../advisory/severity';
import { listFiles } from '../../../pipeline/file/place';
import type { ArticleMeta } from '../../../pipeline/frontmatter/schemas';
import type { Settings } from '../../../pipeline/settings';
import { newestFirst } from '../../plan/articles';
import type { Site } from '../../site';
import type { Files } from '../files';
import { oncePerVersion } from '../pictures/source';
import { cardPicture, pictureWords } from './card-picture';
import { loadFonts } from './lettering';
import { ownLogo } from './logo';
import { brandColour, tintText } from './palette';
import { advisoryCard } from './social-card';
import { png } from './svg';

/** A picture that the site draws for an article. */
interface Drawing {
  address: string;
  draw: Files[string];
}

const digestOf = (bytes: string | Buffer): string => createHash('md5').update(bytes).digest('hex');
const digestOfFile = oncePerVersion((file) => digestOf(fs.readFileSync(file)));
const DRAWING_CODE = digestOf(listFiles(__dirname).map(digestOfFile).join());

/** The address changes with anything that the picture is drawn from, this folder's code included. */
function addressOf(name: string, ...sources: unknown[]): string {
  return `/static/${digestOf(JSON.stringify([sources, DRAWING_CODE]))}/${name}`;
}

/** The writer's own picture for an article's card. One on another site does not count: the blog calls no third party. */
export function cardImage({ icon, cover }: ArticleMeta): string | undefined {
  return [icon, cover].find((source): source is string => !!source && !/^[a-z]{2,}:/.test(source));
}

/** For the card of an article that has no `cardImage`. */
export function drawnPicture(route: string, { advisory }: ArticleMeta): Drawing {
  const words = pictureWords(route, advisory);
  const colour = brandColour();
  return {
    address: addressOf('kolam.svg', words, colour),
    draw: async () => tintText(cardPicture(words, await loadFonts(600), await loadFonts(400)), colour),
  };
}

/** An advisory's headline and severity, for a shared link. A cover serves instead, unless the advisory is withdrawn. */
export function sharingCard({ title, advisory, cover }: ArticleMeta, settings: Settings): Drawing | null {
  if (!advisory || (cover && !advisory.withdrawn)) return null;
  const { name, brand } = settings;
  const words = {
    company: name,
    headline: title,
    severity: highestSeverity(advisory),
    isWithdrawn: advisory.withdrawn !== null,
  };
  const logos = [brand.logo, brand.logoOnDark].map(
    (file) => file && fs.existsSync(file) && digestOfFile(file),
  );
  return {
    address: addressOf('advisory-card.png', words, brand.color, logos),
    draw: async () =>
      png(tintText(advisoryCard(words, await loadFonts(600), await ownLogo(settings, 'dark')), brand.color)),
  };
}

export function articleDrawings({ documents, settings }: Site): Files {
  const drawings = newestFirst(documents).flatMap(({ route, meta }) => [
    cardImage(meta) ? null : drawnPicture(route, meta),
    sharingCard(meta, settings),
  ]);
  return Object.fromEntries(drawings.flatMap((each) => (each ? [[each.address, each.draw]] : [])));
}
