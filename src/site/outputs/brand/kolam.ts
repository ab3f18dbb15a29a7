import { createHash } from 'node:crypto';
import { memoize, range } from 'es-toolkit';

/** The distance between two dots, in the units of a kolam's paths. */
export const PITCH = 4;

/** The paths of a kolam whose middle dot is the origin. */
export interface Kolam {
  line: string;
  dots: string;
  /** The loops that are coloured in. */
  petals: string;
}

/** From a dot to its neighbour above, to the right, below and to the left. */
const SIDES = [
  [0, -1],
  [1, 0],
  [0, 1],
  [-1, 0],
] as const;

/** A number from 0 up to 1 that depends only on the words. */
export function chance(...words: (string | number)[]): number {
  return createHash('md5').update(words.join('|')).digest().readUInt16BE() / 0x10000;
}

/**
 * The line round one dot: a circle, drawn out to a point towards each neighbour that it is joined to. Two such points
 * meet as a crossing, so the loops read as one woven line.
 */
function loop(x: number, y: number, isJoined: (dx: number, dy: number) => boolean): string {
  const sides = SIDES.map(([dx, dy]) =>
    isJoined(dx, dy)
      ? `l${dx - dy} ${dx + dy} ${-dx - dy} ${dx - dy}`
      : `a1.414 1.414 0 0 1 ${-2 * dy} ${2 * dx}`,
  );
  return `M${x * PITCH - 1} ${y * PITCH - 1}${sides.join('')}z`;
}

/** A kolam of the seed's own, with up to `reach` dots on each side of the middle one. */
export function kolam(seed: string, reach: number): Kolam {
  // Every choice is made for one eighth of the figure, and mirrored.
  const chanceOf = memoize((choice: string) => chance(seed, choice));
  const mirrored = (choice: string, x: number, y: number): number =>
    chanceOf([choice, ...[x, y].map(Math.abs).sort()].join('|'));
  const outline = reach + Math.floor(chance(seed, 'outline') * (reach - 1));
  const hasDot = (x: number, y: number): boolean =>
    Math.max(Math.abs(x), Math.abs(y)) <= reach && Math.abs(x) + Math.abs(y) <= outline;
  const isWoven = (x: number, y: number, dx: number, dy: number): boolean =>
    hasDot(x + dx, y + dy) && mirrored('join', x + dx / 2, y + dy / 2) < 0.72;

  const figure: Kolam = { line: '', dots: '', petals: '' };
  for (const y of range(-reach, reach + 1)) {
    for (const x of range(-reach, reach + 1).filter((column) => hasDot(column, y))) {
      figure.dots += `M${x * PITCH} ${y * PITCH}h.01`;
      const path = loop(x, y, (dx, dy) => isWoven(x, y, dx, dy));
      figure.line += path;
      if (mirrored('petal', x, y) < 0.35) figure.petals += path;
    }
  }
  return figure;
}
