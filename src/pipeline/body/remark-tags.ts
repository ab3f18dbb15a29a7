import type { Content, Parent, Root } from 'mdast';
import type { Options } from 'remark-rehype';
import type { FileContext } from '../references';
import { toMark, type Mark } from './mark';
import { nodesOf, startLine } from './mdast-nodes';
import { pairMarks, type Pair } from './pair';
import type { TagNode } from './parse';
import { checkProps } from './props';
import { componentsOf } from './registry';
import { ANY_TAG, type Attribute } from './tag';

const PIECES = new RegExp(`${ANY_TAG}|<|[^<]+`, 'g');

/** A span may hold several tags, or a whole `<pre>`: each part is judged on its own. */
function pieces(node: TagNode): TagNode[] {
  if (node.span !== 'tags') return [{ ...node }];
  let line = startLine(node);
  return [...node.value.matchAll(PIECES)].map(([value]) => {
    const start = { line, column: 1 };
    line += value.split('\n').length - 1;
    return { type: 'html', value, position: { start, end: start } };
  });
}

function prepare(node: Content): Content[] {
  if (node.type !== 'html') return [node];
  const { span } = node as TagNode;
  if (span === 'verbatim') return [{ type: 'paragraph', children: [{ type: 'text', value: node.value }] }];
  return span === 'comment' ? [] : [node];
}

/** A tag is shown exactly as typed. The text between the tags of a `<pre>` keeps its entities. */
function asText({ value }: TagNode): string {
  return value.includes('<') ? value.replaceAll('&', '&amp;').replaceAll('<', '&lt;') : value;
}

function serialise(attributes: Attribute[], prefix = ''): string {
  return attributes.map(({ name, typed }) => ` ${prefix}${name}${typed ? `=${typed}` : ''}`).join('');
}

/** Rewrites a pair as HTML of our own making. A component travels through the HTML parser as a marked element. */
function activate({ open, close }: Pair, { report }: FileContext): void {
  const { rule, line } = open;
  if (!rule) {
    open.node.value = `<${open.name} data-line="${line}"${serialise(open.attributes)}>`;
    return;
  }
  const carrier = rule.inline && (close?.parent ?? open.parent) === open.parent ? 'span' : 'div';
  const props = serialise(checkProps(open, rule, line, report), 'data-prop-');
  open.node.value = `<${carrier} data-line="${line}" data-component="${open.name}"${props}>`;
  if (close) close.node.value = `</${carrier}>`;
  else open.node.value += `</${carrier}>`;
}

/** Leaves `html` nodes only for registered components and harmless, closed HTML. The rest becomes text. */
export function resolveTags(root: Root, context: FileContext): void {
  const components = componentsOf(context.place.kind);

  const collect = (parent: Parent, marks: Mark[], parts: Map<TagNode, TagNode[]>): void => {
    parent.children = parent.children.flatMap(prepare);
    for (const node of parent.children) {
      if (node.type === 'paragraph') collect(node, marks, parts);
      else if ('children' in node) resolveContainer(node);
      else if (node.type === 'html') {
        const own = pieces(node);
        parts.set(node, own);
        marks.push(...own.flatMap((part) => toMark(part, parent, components, context) ?? []));
      }
    }
  };

  const resolveContainer = (container: Parent): void => {
    const marks: Mark[] = [];
    const parts = new Map<TagNode, TagNode[]>();
    collect(container, marks, parts);
    const pairs = pairMarks(marks, context.report);
    for (const pair of pairs) activate(pair, context);
    const active = new Set(pairs.flatMap(({ open, close }) => [open.node, close?.node]));
    for (const [node, own] of parts)
      node.value = own.map((part) => (active.has(part) ? part.value : asText(part))).join('');
  };

  resolveContainer(root);
  // gatsby-plugin-mdx would wrap each `html` node in dangerouslySetInnerHTML, so they travel under another name.
  for (const node of nodesOf(root)) if (node.type === 'html') Object.assign(node, { type: 'checkedHtml' });
}

export const tagHandlers: Options['handlers'] = {
  checkedHtml: (_, { value, position }: TagNode) => ({ type: 'raw', value, position }),
};
