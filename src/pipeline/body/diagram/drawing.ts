import type { Element, ElementContent, Properties } from 'hast';

/** An SVG element. Its properties carry React's names, which hastscript would change. */
export function shape(tagName: string, properties: Properties, ...children: ElementContent[]): Element {
  return { type: 'element', tagName, properties, children };
}

/** The inside of an `svg`. */
export interface Drawing {
  width: number;
  height: number;
  shapes: Element[];
}

export const COLOURS = {
  paper: 'var(--white)',
  text: 'var(--ink)',
  line: 'var(--muted)',
  faintLine: 'var(--line)',
  box: 'var(--blue-50)',
  boxEdge: 'var(--blue-400)',
  heading: 'var(--grey)',
};
