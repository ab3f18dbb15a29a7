import type { Font } from 'opentype.js';
import { lettering } from './lettering';
import { KNOT_SIDE, knot, mark } from './mark';
import { COLOURS, svg } from './svg';

const WIDTH = 1200;
const HEIGHT = 630;
const MARGIN = 88;
/** Three dots span a knot, so each knot winds round the backdrop's own dots. */
const PITCH = 40;
const STEP = 3 * PITCH;

/** Knots on a chequerboard meet tip to tip and read as one kolam. The last is the bright one. */
const KNOTS = [
  [6, 0],
  [8, 0],
  [7, 1],
  [9, 1],
  [8, 2],
] as const;

function backdrop(): string {
  const knots = KNOTS.map(
    ([column, row], index) =>
      `<g transform="translate(${(column + 0.5) * STEP} ${(row + 0.5) * STEP}) scale(${STEP / KNOT_SIDE})">` +
      `${knot(index === KNOTS.length - 1 ? COLOURS.white : COLOURS.blue, 0.9)}</g>`,
  );
  return (
    `<pattern id="dots" width="${PITCH}" height="${PITCH}" patternUnits="userSpaceOnUse">` +
    `<circle cx="${PITCH / 2}" cy="${PITCH / 2}" r="1.5" fill="${COLOURS.pale}" opacity=".2"/></pattern>` +
    `<rect width="${WIDTH}" height="${HEIGHT}" fill="${COLOURS.navy}"/>` +
    `<rect width="${WIDTH}" height="${HEIGHT}" fill="url(#dots)"/>${knots.join('')}`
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
