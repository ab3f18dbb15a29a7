import type { Content } from 'mdast';

/** `http://evil[.]example` is written that way so that it is not a link. */
export function unlinkDefanged(nodes: Content[]): void {
  for (const link of nodes) {
    if (link.type !== 'link') continue;
    const [label] = link.children;
    const isBare = label?.type === 'text' && link.url.endsWith(label.value);
    if (isBare && /^https?:/i.test(link.url) && !URL.canParse(link.url)) Object.assign(link, label);
  }
}
