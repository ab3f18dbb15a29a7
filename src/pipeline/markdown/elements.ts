import type { Element, Root } from 'hast';
import type { Content, Parent } from 'mdast';

// unist-util-visit looks up each node's index in its parent, which takes quadratic time in a long file.
// These two list the nodes in one pass instead.

/** Every Markdown node below `parent`, in reading order. */
export function nodesOf(parent: Parent, found: Content[] = []): Content[] {
  for (const child of parent.children) {
    found.push(child);
    if ('children' in child) nodesOf(child, found);
  }
  return found;
}

/** Every HTML element below `parent`, in reading order. */
export function elementsOf(parent: Root | Element, found: Element[] = []): Element[] {
  for (const child of parent.children) {
    if (child.type !== 'element') continue;
    found.push(child);
    elementsOf(child, found);
  }
  return found;
}

/** The line of the writer's file on which a Markdown node starts. */
export function startLine(node: Pick<Content, 'position'>): number {
  return node.position?.start.line ?? 1;
}

/** A Markdown node as it stands in the source. Empty for one that a plugin made. */
export function typedText({ position }: Content, source: string): string {
  return source.slice(position?.start.offset ?? 0, position?.end.offset ?? 0);
}

/** The line of an HTML element, which it carries as an attribute. */
export function elementLine(node: Element): number {
  return Number(node.properties?.dataLine ?? 1);
}
