import { COLOURS } from './svg';

/** The side of the square that the mark is drawn in, and the distance between its dots. */
const SIDE = 64;
export const DOT_PITCH = 16;

// One closed line that draws a petal round each of the four outer dots.
const LINE =
  'M-4-12A5.66 5.66 0 0 1-4-20L0-24 4-20A5.66 5.66 0 0 1 4-12L-12 4A5.66 5.66 0 0 1-20 4L-24 0-20-4A5.66 5.66 0 0 1-12-4' +
  'L4 12A5.66 5.66 0 0 1 4 20L0 24-4 20A5.66 5.66 0 0 1-4 12L12-4A5.66 5.66 0 0 1 20-4L24 0 20 4A5.66 5.66 0 0 1 12 4Z';

const DOTS = [
  [0, 0],
  [0, -1],
  [1, 0],
  [0, 1],
  [-1, 0],
] as const;

/** Below this many pixels the dots would clog the petals, so a heavier line stands alone. */
const SMALLEST_DOTTED = 36;

function line(colour: string, weight: number): string {
  return `<path d="${LINE}" fill="none" stroke="${colour}" stroke-width="${weight}"/>`;
}

/** A five-dot kolam, centred on the origin. */
export function knot(colour: string, weight: number): string {
  const dots = DOTS.map(
    ([column, row]) => `<circle cx="${column * DOT_PITCH}" cy="${row * DOT_PITCH}" r="${weight / 2}"/>`,
  );
  return `${line(colour, weight)}<g fill="${colour}">${dots.join('')}</g>`;
}

/** The knot on its blue tile. `rounding` is the corner's radius as a share of the side. */
export function mark(size: number, rounding = 0.22): string {
  const figure = size < SMALLEST_DOTTED ? line(COLOURS.white, 4.8) : knot(COLOURS.white, 3.4);
  return (
    `<g transform="scale(${size / SIDE})">` +
    `<rect width="${SIDE}" height="${SIDE}" rx="${SIDE * rounding}" fill="${COLOURS.blue}"/>` +
    `<g transform="translate(${SIDE / 2} ${SIDE / 2})">${figure}</g></g>`
  );
}
