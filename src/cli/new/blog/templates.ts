/** Rewrites the template languages of Jekyll, Hugo and Zola as Markdown. */
import { fenceFor } from '../../../text/fence';
import { embed, readArguments } from './embeds';
import { textsOf } from './keys';
import { createShelf, outsideCode } from './markdown';
import type { OldSite } from './old-site';
import type { Post } from './post';

const liquid = (inside: string): string => String.raw`\{%-?\s*${inside}\s*-?%\}`;
const hugo = (inside: string): string => String.raw`\{\{[<%]\s*${inside}\s*/?[>%]\}\}`;
const pattern = (source: string): RegExp => new RegExp(source, 'g');

const RAW = pattern(
  String.raw`(?:(?<=^|\n)${liquid('raw')}\n|${liquid('raw')})([^]*?)(?:(?<=\n)${liquid('endraw')}\n|${liquid('endraw')})`,
);
const COMMENT = pattern(
  `(?:${liquid('comment')}|${hugo('comment')}|\\{::comment\\})([^]*?)(?:${liquid('endcomment')}|${hugo('/comment')}|\\{:/(?:comment)?\\}|$)`,
);
const HIGHLIGHT = pattern(
  String.raw`([ \t]*)\{(?:%-?|\{[<%])\s*(highlight|mermaid|code[\w-]*)\b[ "]*(?:([\w+#-]+)(?=[\s"]))?[^\n]*?[%>]\}\}?(?:[ \t]*\n)?([^]*?)\s*(?:${liquid('end\\2')}|${hugo('/\\s*\\2')})`,
);
const ZOLA_BLOCK = pattern(`${liquid(String.raw`(\w+)\(([^\n]*?)\)`)}([^]*?)${liquid('end')}`);
const TAGS = [
  pattern(hugo(String.raw`(/?)\s*([\w-]+)([^]{0,1000}?)`)),
  pattern(liquid(String.raw`(end)?(?:include\s+(?:\w+/)*)?(\w+)(?:\.html|\.liquid)?([^]{0,1000}?)`)),
  /\{\{\s*()(\w+)\(([^]{0,1000}?)\)\s*\}\}/g,
];
const VARIABLE = /\{\{-?\s*(?:(site|page)\.([\w.]+)|["']([^"'\n]*)["'])\s*((?:\|[^{}]*?)?)-?\}\}/g;
/** Kramdown's `{: .wide}`, and the list item that `{:toc}` replaces. One with a file's name or a title has words, and stays. */
const ATTRIBUTES =
  /^[*\d-].*\n\{: ?toc\}\n?|\{:(?! ?#[^\s{}]+ ?\})(?![^{}\n]*(?:file|title)=) ?(?:[.#][a-z]|no_toc|[\w-]+=)[^{}\n]*\}/gm;

export const asComment = (text: string): string => `<!-- ${text.trim().replaceAll('-->', '-- >')} -->`;

function fence(indent: string, language: string, code: string): string {
  const marks = fenceFor(code, 3);
  return `\n${indent}${marks}${language}\n${code}\n${indent}${marks}\n`;
}

function tag(whole: string, closer: string | undefined, name: string, typed: string): string {
  const args = readArguments(typed);
  const target = args.get('path') ?? args.get('0');
  // `@/` is Zola's mark for a link to a source file. The links are rewritten next.
  if (target && /^(?:ref|relref|link|post_url|get_url)$/.test(name))
    return target.startsWith('#') ? target : `@/${target.replace(/^@?\//, '').replaceAll(' ', '%20')}`;
  return embed(name, args, Boolean(closer)) ?? whole;
}

export function fromTemplates(post: Post, site: OldSite): string {
  const variable = (whole: string, owner?: string, name = '', text?: string, filters = ''): string => {
    if (text !== undefined)
      return /_url|site\.(?:base)?url/.test(filters)
        ? `${site.base}/${text.replace(/^\//, '')}`
        : filters
          ? whole
          : text;
    if (owner === 'site' && /^(?:base)?url$/.test(name)) return name === 'url' ? '' : site.base;
    return textsOf(owner === 'site' ? site.settings : post.keys, name)[0] ?? whole;
  };
  const shelf = createShelf('\u{10fff1}');
  // These two are how a post shows a template's syntax, so they count inside code too.
  const escaped = post.body
    .replace(RAW, (_, text: string) => text.replace(/\{[{%]/g, shelf.put))
    .replace(
      /(\{\{[<%]?|\{%)\/\*([^]*?)\*\/([>%]?\}\}?)/g,
      (_, open: string, text: string, close: string) => shelf.put(open) + text + close,
    );
  const toFence = (
    _: string,
    indent: string,
    name: string,
    language: string | undefined,
    code: string,
  ): string => fence(indent, name === 'mermaid' ? name : (language ?? ''), code);
  const fenced = outsideCode(
    escaped,
    (prose) => prose.replace(COMMENT, (_, note: string) => asComment(note)).replace(HIGHLIGHT, toFence),
    'fences',
  );
  const rewritten = outsideCode(fenced, (prose) => {
    const blocks = prose
      .replace(VARIABLE, variable)
      .replace(ZOLA_BLOCK, (whole, name: string, typed: string, inner: string) => {
        if (name === 'mermaid') return fence('', name, inner.trim());
        const opening = embed(name, readArguments(typed), false);
        return opening === null ? whole : opening + inner + embed(name, new Map(), true);
      });
    return TAGS.reduce((text, each) => text.replace(each, tag), blocks).replace(ATTRIBUTES, '');
  });
  return shelf.restore(rewritten);
}
