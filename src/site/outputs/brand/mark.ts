import { COLOURS } from './palette';

/** The side of the square that the mark is drawn in, and of the knot inside it. */
const SIDE = 64;
export const KNOT_SIDE = 36;
export const ROUNDING = 0.22;

// One closed line, with a petal round each outer dot. At 16 px its straight runs fall on whole pixels.
const LINE =
  'M-6-12a6 6 0 0 0-6-6h-6v6a6 6 0 0 0 6 6h24a6 6 0 0 0 6-6v-6h-6a6 6 0 0 0-6 6' +
  'v24a6 6 0 0 0 6 6h6v-6a6 6 0 0 0-6-6h-24a6 6 0 0 0-6 6v6h6a6 6 0 0 0 6-6z';
const DOTS = 'M0 0h.01M-12-12h.01M12-12h.01M12 12h.01M-12 12h.01';

/** Below this many pixels the dots would clog the petals, so a heavier line stands alone. */
const SMALLEST_DOTTED = 36;

function stroke(outline: string, colour: string, weight: number): string {
  return `<path d="${outline}" fill="none" stroke="${colour}" stroke-width="${weight}" stroke-linecap="round"/>`;
}

/** A five-dot kolam, centred on the origin. */
export function knot(colour: string, weight: number): string {
  return stroke(LINE, colour, weight) + stroke(DOTS, colour, weight * 1.2);
}

/** The knot on its blue tile. `rounding` is the corner's radius as a share of the side. */
export function mark(size: number, rounding = ROUNDING): string {
  const figure = size < SMALLEST_DOTTED ? stroke(LINE, COLOURS.white, 4) : knot(COLOURS.white, 3.2);
  return (
    `<g transform="scale(${size / SIDE})">` +
    `<rect width="${SIDE}" height="${SIDE}" rx="${SIDE * rounding}" fill="${COLOURS.blue}"/>` +
    `<g transform="translate(${SIDE / 2} ${SIDE / 2})">${figure}</g></g>`
  );
}
