import { sumBy } from 'es-toolkit';
import type { MenuLink } from '../../pipeline/settings';

/** In pixels: the gutters, the logo, the search, the services menu's arrow and the contact button. */
const FIXED_PARTS = 490;
const LEAST_GAP = 16;
/** Any narrower, and the menu folds whatever it holds. */
const NARROWEST = 960;
/** The page's own width with its gutters. The header grows no further. */
const WIDEST = 1280;
const NEVER = 100_000;

/** A little more than the site's typeface needs. Capitals and other scripts are wider. */
const widthOf = ({ label }: MenuLink): number =>
  sumBy([...label], (letter) => (/[a-z ]/.test(letter) ? 7.7 : 11.5));

/**
 * How wide the header must be to show its links in a row. It is worked out from their words, since measuring them
 * would need a script, and would move the page after its first paint.
 */
export function headerWidths(links: MenuLink[]): { tightest: number; foldsBelow: number } {
  const tightest = Math.ceil(FIXED_PARTS + sumBy(links, widthOf) + links.length * LEAST_GAP);
  return { tightest, foldsBelow: tightest > WIDEST ? NEVER : Math.max(NARROWEST, tightest) };
}
