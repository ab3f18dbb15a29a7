import { createElement, type ElementType, type ReactNode } from 'react';
import type { ComponentName } from '../../pipeline/markdown/registry';
import type { BodyElement, BodyNode } from '../../pipeline/markdown/tree';
import type { Kind } from '../../pipeline/kinds';

export type Components = Record<string, ElementType>;

/** A renderer for every component that these kinds of file may use, so that a missing one fails `tsc`. */
export type ComponentsOf<K extends Kind> = Components & Record<ComponentName<K>, ElementType>;

/** What a component gets besides its props: its own part of the tree, and that part's children rendered. */
export interface BodyProps {
  node: BodyElement;
  children: ReactNode[];
}

export function isTag(node: BodyNode | undefined, ...tags: string[]): boolean {
  return typeof node === 'object' && tags.includes(node.tag);
}

export function renderNodes(nodes: BodyNode[], components: Components): ReactNode[] {
  return nodes.map((node, key) => {
    if (typeof node === 'string') return node;
    const children = node.children && renderNodes(node.children, components);
    const component = components[node.tag];
    return component
      ? createElement(component, { ...node.props, node, key }, children ?? [])
      : createElement(node.tag, { ...node.props, key }, children);
  });
}
