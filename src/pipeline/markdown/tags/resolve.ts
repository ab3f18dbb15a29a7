import type { Content, Parent, Root } from 'mdast';
import type { Options } from 'remark-rehype';
import type { FileContext } from '../../references';
import { toCandidate, type Candidate } from './candidates';
import { nodesOf, startLine } from '../elements';
import { pairTags, type Pair } from './pair';
import type { TagNode } from '../syntax/parser';
import { checkProps } from './props';
import { componentsOf } from '../registry';
import { ANY_TAG, type Attribute } from '../html';

const TAG_OR_TEXT = new RegExp(`${ANY_TAG}|<|[^<]+`, 'g');

/** A span may hold several tags, or a whole `<pre>`: each part is judged on its own. */
function splitSpan(node: TagNode): TagNode[] {
  if (node.span !== 'tags') return [{ ...node }];
  let line = startLine(node);
  return [...node.value.matchAll(TAG_OR_TEXT)].map(([value]) => {
    const start = { line, column: 1 };
    line += value.split('\n').length - 1;
    return { type: 'html', value, position: { start, end: start } };
  });
}

/** Drops a comment, and turns a whole `<script>` or the like into a paragraph of text. */
function expandSpan(node: Content): Content[] {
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

/** The HTML parser knows no components, so each becomes a `div` or `span` that `buildElements` turns back. */
function rewriteAsHtml({ open, close }: Pair, { report }: FileContext): void {
  const { rule, line } = open;
  if (!rule) {
    open.node.value = `<${open.name} data-line="${line}"${serialise(open.attributes)}>`;
    return;
  }
  const placeholder = rule.inline && (close?.parent ?? open.parent) === open.parent ? 'span' : 'div';
  const props = serialise(checkProps(open, rule, line, report), 'data-prop-');
  open.node.value = `<${placeholder} data-line="${line}" data-component="${open.name}"${props}>`;
  if (close) close.node.value = `</${placeholder}>`;
  else open.node.value += `</${placeholder}>`;
}

/** Leaves `html` nodes only for registered components and harmless, closed HTML. The rest becomes text. */
export function resolveTags(root: Root, context: FileContext): void {
  const components = componentsOf(context.place.kind);

  const collect = (parent: Parent, candidates: Candidate[], parts: Map<TagNode, TagNode[]>): void => {
    parent.children = parent.children.flatMap(expandSpan);
    for (const node of parent.children) {
      if (node.type === 'paragraph') collect(node, candidates, parts);
      else if ('children' in node) resolveContainer(node);
      else if (node.type === 'html') {
        const nodeParts = splitSpan(node);
        parts.set(node, nodeParts);
        candidates.push(...nodeParts.flatMap((part) => toCandidate(part, parent, components, context) ?? []));
      }
    }
  };

  const resolveContainer = (container: Parent): void => {
    const candidates: Candidate[] = [];
    const parts = new Map<TagNode, TagNode[]>();
    collect(container, candidates, parts);
    const pairs = pairTags(candidates, context.report);
    for (const pair of pairs) rewriteAsHtml(pair, context);
    const active = new Set(pairs.flatMap(({ open, close }) => [open.node, close?.node]));
    for (const [node, nodeParts] of parts)
      node.value = nodeParts.map((part) => (active.has(part) ? part.value : asText(part))).join('');
  };

  resolveContainer(root);
  // gatsby-plugin-mdx would wrap each `html` node in dangerouslySetInnerHTML, so they get another type.
  for (const node of nodesOf(root)) if (node.type === 'html') Object.assign(node, { type: 'checkedHtml' });
}

export const tagHandlers: Options['handlers'] = {
  checkedHtml: (_, { value, position }: TagNode) => ({ type: 'raw', value, position }),
};
