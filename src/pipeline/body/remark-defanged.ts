import type { Root } from 'mdast';
import { visit } from 'unist-util-visit';

/** `http://evil[.]example` is written that way so that it is not a link. */
export function unlinkDefanged(root: Root): void {
  visit(root, 'link', (link, index, parent) => {
    const [label] = link.children;
    const isBare = label?.type === 'text' && link.url.endsWith(label.value);
    if (isBare && /^https?:/i.test(link.url) && !URL.canParse(link.url))
      parent?.children.splice(index ?? 0, 1, label);
  });
}
