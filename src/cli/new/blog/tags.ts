/** Rewrites the HTML and JSX that the old site ran, and that this one would show as typed. */
import {
  ANY_TAG,
  BLOCK_TAGS,
  HARMLESS_ATTRIBUTES,
  INLINE_TAGS,
  parseTag,
} from '../../../pipeline/markdown/html';
import { COMPONENTS } from '../../../pipeline/markdown/registry';
import { embed, type Args } from './embeds';
import { outsideCode } from './markdown';
import { asComment } from './templates';

const IMPORT = /^import (?:(\w+)|[\w\s,*{}]+?) from (["'])(.+?)\2;?[ \t]*$/gm;
const EXPORT = /^export (?:const|default|function) .*(?:\n+[ \t)}\]].*)*/gm;
/** Docusaurus runs what stands in such a fence. */
const MDX_FENCE = /^(`{3,})mdx-code-block\n([^]*?)^\1$/gm;
const UNSEEN = /^[ \t]*<(script|style|head)[\s>][^]*?<\/\1>/gim;
const VIDEO = /<video\b([^>]*)>\s*<source\b([^>]*?)\/?>(?:\s*<source\b[^>]*>)*/gi;
const LAYOUT_BLOCK = /^<(div|center|p|figure|[A-Z]\w+)[\s>][^]*?^<\/\1>/gm;
const HAS_MEANT_INDENT = /```|~~~|<pre|^ +(?:[-*]|\d+\.) /m;
/** These only lay their content out. */
const WRAPPERS = /^(?:center|font|section|article|picture|source)$/;

/** `{require('./a.png').default}`, `{useBaseUrl('/a.png')}` and an imported `{shot}` all stand for an address. */
function valueOf(typed: string, imports: Map<string, string>): string {
  if (!typed.startsWith('{')) return typed.replace(/^(["'])([^]*)\1$/, '$2');
  const expression = typed.slice(1, -1).trim();
  return imports.get(expression) ?? /(["'])(.*?)\1/.exec(expression)?.[2] ?? expression;
}

function rewriteTag(typed: string, imports: Map<string, string>): string {
  const tag = parseTag(typed);
  // A tag with an event handler may be an attack that the post quotes.
  if (!tag || tag.attributes.some(({ name }) => /^on[a-z]/i.test(name))) return typed;
  const args: Args = new Map(
    tag.attributes.map(({ name, typed = '' }) => [name.toLowerCase(), valueOf(typed, imports)]),
  );
  const name = /^(?:Link|Button)$/.test(tag.name) ? 'a' : tag.name;
  if (args.has('to')) args.set('href', args.get('to') ?? '');
  if (!BLOCK_TAGS.has(name) && !INLINE_TAGS.has(name)) {
    if (WRAPPERS.test(name)) return '';
    // In a sentence, `<note>` or `<image>` is a placeholder.
    const isComponent = /^[A-Z]|^(?:iframe|video|aside)$/.test(name);
    // The old site's <Timeline> is not this site's, so it is shown as typed.
    const asTyped = COMPONENTS.has(name) && !/^(?:Steps|Figure)$/.test(name) ? `\\${typed}` : typed;
    return (isComponent ? embed(name, args, tag.closing) : null) ?? asTyped;
  }
  const kept = [...args].filter(([key]) => HARMLESS_ATTRIBUTES.has(key));
  const isPlain = tag.attributes.every(({ typed }) => !typed?.startsWith('{'));
  if (name === tag.name && kept.length === args.size && isPlain) return typed;
  const attributes = kept.map(([key, value]) => ` ${key}="${value.replaceAll('"', '&quot;')}"`).join('');
  return `<${tag.closing ? '/' : ''}${name}${attributes}${tag.selfClosing ? ' /' : ''}>`;
}

export function fromTags(body: string): string {
  // JSX indents what it nests, which Markdown would take for code.
  const unindent = (block: string): string =>
    HAS_MEANT_INDENT.test(block) ? block : block.replace(/^[ \t]+/gm, '');
  const unindented = outsideCode(
    body.replace(MDX_FENCE, '$2'),
    (prose) => prose.replace(LAYOUT_BLOCK, unindent),
    'fences',
  );
  return outsideCode(unindented, (prose) => {
    const imports = new Map([...prose.matchAll(IMPORT)].map(([, name = '', , file = '']) => [name, file]));
    return prose
      .replace(IMPORT, asComment)
      .replace(EXPORT, asComment)
      .replace(UNSEEN, asComment)
      .replace(VIDEO, '<video$1$2>')
      .replaceAll("{' '}", ' ')
      .replace(new RegExp(ANY_TAG, 'g'), (typed) => rewriteTag(typed, imports));
  });
}
