import type { Element, ElementContent, Properties, Root, RootContent } from 'hast';

export function element(
  tagName: string,
  properties: Properties,
  ...children: (ElementContent | string)[]
): Element {
  const nodes = children.map((child): ElementContent =>
    typeof child === 'string' ? { type: 'text', value: child } : child,
  );
  return { type: 'element', tagName, properties, children: nodes };
}

export function textOf(node: Root | RootContent): string {
  if (node.type === 'text') return node.value;
  return 'children' in node ? node.children.map(textOf).join('') : '';
}

export function isBlank(node: RootContent): boolean {
  return node.type === 'text' && /^[ \t\n]*$/.test(node.value);
}

export function lineOf(node: Element): number {
  return Number(node.properties?.dataLine ?? 1);
}

/** Every element below `parent`, in reading order. */
export function elementsOf(parent: Root | Element, found: Element[] = []): Element[] {
  for (const child of parent.children) {
    if (child.type !== 'element') continue;
    found.push(child);
    elementsOf(child, found);
  }
  return found;
}
