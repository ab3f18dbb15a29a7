import type { BodyNode } from './tree';

/** The props that a component shows as text. */
const SHOWN_PROPS = ['eyebrow', 'title', 'title2', 'caption', 'label'];
const INSIDE_A_LINE = /^(?:a|abbr|b|code|del|em|i|ins|kbd|mark|q|s|samp|small|span|strong|sub|u|var|wbr)$/;
const ENDS_A_THOUGHT = /^(?:h[1-6]|li|td|th|dt|summary)$/;

function read(node: BodyNode): string {
  if (typeof node === 'string') return node;
  const inner = (node.children ?? []).map(read).join('');
  if (INSIDE_A_LINE.test(node.tag)) return inner;
  const shown = SHOWN_PROPS.flatMap((name) => (node.props?.[name] ? `${String(node.props[name])} · ` : []));
  // A separator keeps a heading or a cell from running into the sentence after it.
  const mark = ENDS_A_THOUGHT.test(node.tag) && /[^.:?!·\s]\s*$/.test(inner) ? ' · ' : ' ';
  return ` ${shown.join('')}${inner}${mark}`;
}

/** A body's visible words, on one line. */
export function wordsOf(tree: BodyNode[]): string {
  // Leaving single spaces alone is much quicker than replacing each with itself.
  return tree
    .map(read)
    .join('')
    .replace(/\s{2,}|[^\S ]/g, ' ')
    .trim();
}
