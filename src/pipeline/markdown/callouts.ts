import type { Blockquote, Content, Parent } from 'mdast';
import { quoted, type Report } from '../diagnostic';
import { suggest } from '../suggest';
import { nodesOf, startLine, typedText } from './elements';
import type { TagNode } from './syntax/parser';

/** Each type of <Callout>, with the names that GitHub, Docusaurus, Obsidian and MkDocs have for it. */
const NAMES = {
  note: [
    'note',
    'info',
    'abstract',
    'summary',
    'tldr',
    'example',
    'question',
    'faq',
    'help',
    'quote',
    'todo',
  ],
  tip: ['tip', 'hint', 'success', 'check', 'done'],
  important: ['important'],
  warning: ['warning', 'warn', 'attention'],
  caution: ['caution', 'danger', 'error', 'failure', 'bug'],
};
const TYPES = new Map(Object.entries(NAMES).flatMap(([type, names]) => names.map((name) => [name, type])));

const ALERT = /^\[!([a-z]+)\][+-]?[ \t]*(.*)(\n?)/i;
/** `:::tip Title`, `:::tip[Title]`, `:::tip{title="Title"}` and `::: {.callout-tip title="Title"}`. */
const ADMONITION =
  /^:+\s*(?:\{\.(?:callout-)?)?([a-z][\w-]*)\s*(?:\[(.*)\]|\{?(?:title=(["'])(.*)\3)?\}|(.*))$/i;

const tag = (value: string, { position }: Content): TagNode => ({ type: 'html', value, position });

/** Null, with a warning, for a name that is not known. */
function openingTag(typed: string, title: string, node: Content, report: Report): TagNode | null {
  const name = typed.toLowerCase();
  const type = TYPES.get(name);
  if (!type) {
    const fix = suggest(name, TYPES.keys(), `Use ${Object.keys(NAMES).join(', ')}.`);
    report.warn(startLine(node), `${quoted(typed)} is not a kind of callout, so it is shown as typed.`, fix);
    return null;
  }
  const label = name === type ? '' : ` label="${name}"`;
  const heading = title.trim().replaceAll('&', '&amp;').replaceAll('"', '&quot;');
  return tag(`<Callout type="${type}"${label}${heading && ` title="${heading}"`}>`, node);
}

/** A quotation that starts with `[!NOTE]`. Plain text after the marker is its title, as in Obsidian. */
function fromAlert(quote: Blockquote, source: string, report: Report): Content[] {
  const [paragraph] = quote.children;
  if (paragraph?.type !== 'paragraph' || !typedText(paragraph, source).startsWith('[!')) return [quote];
  const [first, second] = paragraph.children;
  const [whole = '', name, rest = '', lineEnd] = (first?.type === 'text' && ALERT.exec(first.value)) || [];
  if (first?.type !== 'text' || !name) return [quote];
  const isTitle = Boolean(lineEnd) || !second || second.type === 'break';
  const open = openingTag(name, isTitle ? rest : '', quote, report);
  if (!open) return [quote];
  first.value = (isTitle ? '' : rest) + first.value.slice(whole.length);
  if (first.value === '' && second?.type === 'break') paragraph.children.splice(0, 2);
  return [open, ...quote.children, tag('</Callout>', quote)];
}

/** Pairs the `:::` lines of one container. Those that make no callout become text. */
function pairAdmonitions(parent: Parent, report: Report): void {
  const open: TagNode[] = [];
  const showAsText = (node: TagNode): void =>
    void Object.assign(node, { type: 'paragraph', children: [{ type: 'text', value: node.value }] });
  const warnOfUnpaired = (node: TagNode, cause: string, fix: string): void => {
    report.warn(startLine(node), `${quoted(node.value)} ${cause}, so it is shown as typed.`, fix);
    showAsText(node);
  };
  for (const node of parent.children as TagNode[]) {
    if (node.span !== 'admonition') continue;
    if (/[^:\s]/.test(node.value)) {
      open.push(node);
      continue;
    }
    const opener = open.pop();
    if (!opener) {
      warnOfUnpaired(node, 'closes nothing', 'Indent it like the line that it closes, or remove it.');
      continue;
    }
    const [, name = opener.value, inBrackets, , inQuotes, bare] = ADMONITION.exec(opener.value.trim()) ?? [];
    // A title is plain text.
    const title = (inBrackets ?? inQuotes ?? bare ?? '').replace(/(?<!\S)(`|\*\*)(.+?)\1/g, '$2');
    const callout = openingTag(name, title, opener, report);
    if (!callout) [opener, node].forEach(showAsText);
    else [opener.value, node.value] = [callout.value, '</Callout>'];
  }
  for (const node of open) warnOfUnpaired(node, 'is not closed', 'Add a line of ::: after its text.');
}

/** Rewrites GitHub's alerts and `:::` admonitions as <Callout> tags. */
export function readCallouts(root: Parent, source: string, report: Report): void {
  // Inner nodes come first, since an alert's children move up into its parent.
  for (const parent of [root, ...nodesOf(root)].reverse() as Parent[]) {
    if (!('children' in parent)) continue;
    pairAdmonitions(parent, report);
    if (parent.children.some(({ type }) => type === 'blockquote'))
      parent.children = parent.children.flatMap((node) =>
        node.type === 'blockquote' ? fromAlert(node, source, report) : node,
      );
  }
}
