import type { Font } from 'opentype.js';
import { lettering } from './lettering';
import { DOT_PITCH, knot, mark } from './mark';
import { COLOURS, svg } from './svg';

const WIDTH = 1200;
const HEIGHT = 630;
const MARGIN = 88;
const PITCH = 34;

/** Knots interlock on a lattice of knight's moves; these steps, in dots, fill the top right corner. */
const KNOTS = [
  [0, 0],
  [2, 1],
  [-1, 2],
  [-2, -1],
  [1, -2],
] as const;

function backdrop(): string {
  const knots = KNOTS.map(
    ([column, row], index) =>
      `<g transform="translate(${column * DOT_PITCH} ${row * DOT_PITCH})">${knot(index === 0 ? COLOURS.white : COLOURS.blue, 0.8)}</g>`,
  );
  return (
    `<pattern id="dots" width="${PITCH}" height="${PITCH}" patternUnits="userSpaceOnUse">` +
    `<circle cx="${PITCH / 2}" cy="${PITCH / 2}" r="1.5" fill="${COLOURS.pale}" opacity=".2"/></pattern>` +
    `<rect width="${WIDTH}" height="${HEIGHT}" fill="${COLOURS.navy}"/>` +
    `<rect width="${WIDTH}" height="${HEIGHT}" fill="url(#dots)"/>` +
    `<g transform="translate(${PITCH * 29.5} ${PITCH * 4.5}) scale(${(PITCH * 2) / DOT_PITCH})">${knots.join('')}</g>`
  );
}

export function socialCard(name: string, tagline: string, bold: Font[], regular: Font[]): string {
  const column = { x: MARGIN, maxWidth: WIDTH - 2 * MARGIN };
  return svg(
    WIDTH,
    HEIGHT,
    backdrop() +
      `<g transform="translate(${MARGIN} ${MARGIN})">${mark(112)}</g>` +
      lettering(name, bold, { ...column, middle: 440, size: 92, fill: COLOURS.white }) +
      lettering(tagline, regular, { ...column, middle: 528, size: 38, fill: COLOURS.pale }),
  );
}
