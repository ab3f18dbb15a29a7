import type { Element, ElementContent, Properties } from 'hast';

/** The inside of an `svg`. */
export interface Drawing {
  width: number;
  height: number;
  shapes: Element[];
}

export interface Point {
  x: number;
  y: number;
}

export const COLOURS = {
  paper: 'var(--white)',
  text: 'var(--ink)',
  line: 'var(--muted)',
  box: 'var(--blue-50)',
  boxEdge: 'var(--blue-400)',
  group: 'var(--grey)',
};

export const PAD = 10;
export const LINE_HEIGHT = 16;
export const LINE_STYLE = { fill: 'none', stroke: COLOURS.line };
export const BOX_STYLE = { fill: COLOURS.box, stroke: COLOURS.boxEdge };
/** Keeps a line that passes behind words from running through them. */
export const HALO = { stroke: COLOURS.paper, strokeWidth: 3, paintOrder: 'stroke' };

/** Each as a path from the tip of an arrow that points right. */
const HEADS = {
  arrow: 'l-8 -4v8z',
  open: 'm-8 -4l8 4l-8 4',
  cross: 'm-12 -4l8 8m0 -8l-8 8',
  circle: 'a4 4 0 1 0 -8 0a4 4 0 1 0 8 0',
};

export type Head = keyof typeof HEADS;

/** An SVG element. Its properties carry React's names, which hastscript would change. */
export function shape(tagName: string, properties: Properties, ...children: ElementContent[]): Element {
  return { type: 'element', tagName, properties, children };
}

/** The head of a line that comes from `before` and ends at `tip`. */
export function arrowhead(head: Head | null, before: Point, tip: Point, colour = COLOURS.line): Element[] {
  if (!head) return [];
  const degrees = Math.round((Math.atan2(tip.y - before.y, tip.x - before.x) * 180) / Math.PI);
  const transform = `translate(${tip.x} ${tip.y}) rotate(${degrees})`;
  const fill = head === 'arrow' || head === 'circle' ? colour : 'none';
  return [shape('path', { d: `M0 0${HEADS[head]}`, transform, stroke: colour, fill })];
}

/** A label broken at spaces to about `columns` characters. With no font at hand, its width is a generous guess. */
export function measure(label: string, columns = 28): { lines: string[]; width: number; height: number } {
  const pieces = label.match(new RegExp(`\\S.{0,${columns - 1}}(?=\\s|$)|\\S+`, 'gu')) ?? [];
  const lines = pieces.map((line) => line.trim());
  const count = (line: string, pattern: RegExp): number => line.match(pattern)?.length ?? 0;
  const widths = lines.map(
    (line) => 6.6 * line.length + 2.5 * count(line, /[A-Zmw@%]/g) + 6 * count(line, /[^ -ɏ]/g),
  );
  return { lines, width: Math.ceil(Math.max(0, ...widths)) + 2 * PAD, height: lines.length * LINE_HEIGHT };
}

export function text(lines: string[], x: number, top: number, style: Properties = {}): Element {
  const spans = lines.map((line, index) =>
    shape('tspan', { x, y: top + 12 + index * LINE_HEIGHT }, { type: 'text', value: `${line} ` }),
  );
  return shape('text', { fontSize: 12, textAnchor: 'middle', fill: COLOURS.text, ...style }, ...spans);
}

/** An arrow in a diagram's text. */
export function arrowSign(head: Head | null, both: boolean): string {
  return (both ? '↔' : '→') + (head === 'cross' ? ' ✕' : '');
}
