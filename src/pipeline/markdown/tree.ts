import type { Element, Root } from 'hast';
import type { CSSProperties } from 'react';
import { whitespace } from 'hast-util-whitespace';
import { iconProblem, iconShapes } from '../icons';

export interface Picture {
  src: string;
  srcSet: string | null;
  /** Unknown for an image on another site. */
  width: number | null;
  height: number | null;
}

export type Props = Record<string, string | number | boolean | Picture | CSSProperties>;

/** A sanitised body, as plain data. `tag` is an HTML element or a registered component. */
export interface BodyElement {
  tag: string;
  props?: Props;
  children?: BodyNode[];
}

export type BodyNode = string | BodyElement;

export interface Heading {
  id: string;
  text: string;
  depth: number;
}

const REACT_NAMES: Record<string, string> = { ariaLabel: 'aria-label', ariaDescribedBy: 'aria-describedby' };

/** White space between their children means nothing, and in a table React objects to it. */
const STRUCTURAL = /^(?:table|thead|tbody|tfoot|tr|ul|ol|dl|section)$/;

function toProps({ properties = {} }: Element): Props {
  const props: Props = {};
  for (const [key, value] of Object.entries(properties)) {
    if (key === 'dataLine' || value === undefined || value === null || value === false) continue;
    props[REACT_NAMES[key] ?? key] = Array.isArray(value) ? value.join(' ') : value;
  }
  if (typeof props.icon === 'string') props.icon = iconProblem(props.icon) ? '' : iconShapes(props.icon);
  return props;
}

export function toTree(parent: Root | Element): BodyNode[] {
  const nodes: BodyNode[] = [];
  const dropsBlanks = parent.type === 'root' || STRUCTURAL.test(parent.tagName);
  for (const child of parent.children) {
    if (child.type === 'element') {
      const props = toProps(child);
      const children = toTree(child);
      nodes.push({
        tag: child.tagName,
        ...(Object.keys(props).length > 0 && { props }),
        ...(children.length > 0 && { children }),
      });
    } else if (child.type === 'text' && !(dropsBlanks && whitespace(child))) {
      if (typeof nodes.at(-1) === 'string') nodes.push(`${nodes.pop() as string}${child.value}`);
      else nodes.push(child.value);
    }
  }
  return nodes;
}
