import type { Element, Properties } from 'hast';
import { measure, PAD, shape, type Point } from './drawing';

export interface Area extends Point {
  width: number;
  height: number;
}

/** A side's distance from the edge of its area: at the top, in the middle and at the bottom. */
type Side = [number, number, number];

interface Outline {
  /** Its size, as multiples of its label's. */
  scale?: [across: number, down: number];
  sides?: (width: number) => [left: Side, right: Side];
  /** For a shape with no sides of its own: the two radii of its corners. */
  corner?: (area: Area) => [number, number];
  /** A path drawn inside it. */
  detail?: (area: Area) => string;
}

const STRAIGHT: Side = [0, 0, 0];
const IN_AT_TOP: Side = [12, 6, 0];
const IN_AT_FOOT: Side = [0, 6, 12];
const slanted = (left: Side, right: Side): Outline => ({ sides: () => [left, right] });
const round: Outline = { scale: [1.25, 1.5], corner: ({ width, height }) => [width / 2, height / 2] };

/** Mermaid's shapes by their brackets. Longer ones come first, so that `((` is not read as `(`. */
export const OUTLINES = {
  '((( )))': {
    ...round,
    detail: ({ x, y, width, height }) =>
      `M${x + 4} ${y + height / 2}${[1, -1].map((way) => `a${width / 2 - 4} ${height / 2 - 4} 0 0 1 ${way * (width - 8)} 0`).join('')}`,
  },
  '(( ))': round,
  '([ ])': { corner: ({ height }) => [Math.min(20, height / 2), height / 2] },
  '[[ ]]': {
    detail: ({ x, y, width, height }) => `M${x + 6} ${y}v${height}M${x + width - 6} ${y}v${height}`,
  },
  '[( )]': {
    scale: [1, 1.45],
    corner: ({ width }) => [width / 2, 6],
    detail: ({ x, y, width }) => `M${x} ${y + 6}a${width / 2} 6 0 0 0 ${width} 0`,
  },
  '[/ \\]': slanted(IN_AT_TOP, IN_AT_TOP),
  '[\\ /]': slanted(IN_AT_FOOT, IN_AT_FOOT),
  '[/ /]': slanted(IN_AT_TOP, IN_AT_FOOT),
  '[\\ \\]': slanted(IN_AT_FOOT, IN_AT_TOP),
  '{{ }}': slanted([12, 0, 12], [12, 0, 12]),
  '> ]': slanted([0, 12, 0], STRAIGHT),
  '[ ]': {},
  '( )': { corner: () => [10, 10] },
  '{ }': {
    scale: [1.45, 1.7],
    sides: (width) => [
      [width / 2, 0, width / 2],
      [width / 2, 0, width / 2],
    ],
  },
} satisfies Record<string, Outline>;

export type Brackets = keyof typeof OUTLINES;

export const BOX_COLUMNS = 20;

export function sizeOf(brackets: Brackets, label: string): { width: number; height: number } {
  const { scale: [across, down] = [1, 1] }: Outline = OUTLINES[brackets];
  const { width, height } = measure(label, BOX_COLUMNS);
  return { width: Math.ceil((width + PAD) * across), height: Math.ceil((height + 2 * PAD) * down) };
}

export function drawOutline(brackets: Brackets, area: Area, style: Properties): Element[] {
  const { sides, corner, detail }: Outline = OUTLINES[brackets];
  const { x, y, width, height } = area;
  const [rx, ry] = corner?.(area) ?? [3, 3];
  const [left, right] = sides?.(width) ?? [];
  const points = [
    ...(left ?? []).map((inset, row) => [x + inset, y + (row * height) / 2]),
    ...(right ?? []).map((inset, row) => [x + width - inset, y + (row * height) / 2]).reverse(),
  ];
  return [
    sides
      ? shape('polygon', { points: points.join(' '), ...style })
      : shape('rect', { ...area, rx, ry, ...style }),
    ...(detail ? [shape('path', { d: detail(area), ...style, fill: 'none' })] : []),
  ];
}

function contains(brackets: Brackets, area: Area, point: Point): boolean {
  const { sides, corner }: Outline = OUTLINES[brackets];
  const { width, height } = area;
  const [x, y] = [point.x - area.x, point.y - area.y];
  if (corner) {
    const [rx, ry] = corner(area);
    const past = (value: number, size: number, radius: number): number =>
      Math.max(0, radius - value, value - size + radius) / radius;
    return Math.hypot(past(x, width, rx), past(y, height, ry)) <= 1;
  }
  const fromMiddle = (2 * y) / height - 1;
  const [left = 0, right = 0] = (sides?.(width) ?? []).map(
    ([top, middle, foot]) => middle + Math.abs(fromMiddle) * ((fromMiddle < 0 ? top : foot) - middle),
  );
  return x >= left && x <= width - right;
}

/** The layout knows only rectangles, so a line that ends at one is carried on to the outline inside it. */
export function reachOutline(brackets: Brackets, area: Area, before: Point, end: Point): Point {
  const [across, down] = [Math.sign(end.x - before.x), Math.sign(end.y - before.y)];
  for (let step = 0; step < Math.max(area.width, area.height) / 2; step++) {
    const point = { x: end.x + step * across, y: end.y + step * down };
    if (contains(brackets, area, point)) return point;
  }
  return end;
}
