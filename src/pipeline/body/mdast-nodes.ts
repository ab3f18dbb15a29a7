import type { Content, Parent } from 'mdast';

/** Every node below `parent`, in reading order. One such list is far quicker than a visitor for each step. */
export function nodesOf(parent: Parent, found: Content[] = []): Content[] {
  for (const child of parent.children) {
    found.push(child);
    if ('children' in child) nodesOf(child, found);
  }
  return found;
}

export function startLine(node: Pick<Content, 'position'>): number {
  return node.position?.start.line ?? 1;
}
