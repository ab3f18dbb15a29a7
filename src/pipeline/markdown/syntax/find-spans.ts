import { displayFormulaEnd, inlineFormulaEnd } from './find-formula';
import { BLOCK_TAGS, tagPattern } from '../html';
import type { ComponentRule } from '../registry';

/** A stretch of the source that is not Markdown. */
export interface Span {
  type: 'tags' | 'comment' | 'verbatim' | 'malformed' | 'admonition' | 'formula' | 'displayFormula';
  end: number;
  /** Up to this offset, indentation is layout and does not start a code block. */
  indentedUntil?: number;
}

export interface SpanFinder {
  block(offset: number): Span | null;
  inline(offset: number): Span | null;
}

const LINE_END = /[ \t]*(?:\n|$)/y;
const TERMINATORS = [
  ['<!--', '-->'],
  ['<![CDATA[', ']]>'],
  ['<!', '>'],
  ['<?', '?>'],
] as const;
const NESTED_HTML = ['table', 'ul', 'ol', 'dl'];
const ADMONITION = /:{3,}(?: *(?:[a-z][\w-]*(?:[ [{].*)?|\{.*))?[ \t]*$/imy;
const PRE = /<pre[\s>]/iy;
const SCRIPT = /<(script|style|textarea)[\s>](?:(?!\n\s*\n)[^]){0,20000}?<\/\1>/iy;

/** Finds where tags, comments, formulas and `:::` lines end. Markdown's own parser decides where they may start. */
export function spanFinder(source: string, components: Map<string, ComponentRule>): SpanFinder {
  const names = [...components.keys()];
  const blockNames = [...names.filter((name) => !components.get(name)?.inline), ...BLOCK_TAGS];
  const blockTag = new RegExp(`[ \\t]*${tagPattern(blockNames.join('|'))}`, 'y');
  const componentTag = new RegExp(tagPattern(names.join('|')), 'y');
  const componentStart = new RegExp(`</?(?:${names.join('|')})(?=[\\s/]|$)`, 'y');
  const lastSearches = new Map<string, { from: number; at: number }>();

  const matchAt = (pattern: RegExp, offset: number): RegExpExecArray | null => {
    pattern.lastIndex = offset;
    return pattern.exec(source);
  };
  // Remembers the last answer, so that thousands of unclosed openers cost one search.
  const nextIndex = (text: string, from: number): number => {
    const last = lastSearches.get(text);
    if (last && last.from <= from && from <= last.at) return last.at;
    const index = source.indexOf(text, from);
    lastSearches.set(text, { from, at: index === -1 ? Infinity : index });
    return index === -1 ? Infinity : index;
  };
  const commentEnd = (offset: number): number => {
    if (source.startsWith('<!--', offset)) return nextIndex('-->', offset + 2) + 3;
    return source.startsWith('{/*', offset) ? nextIndex('*/}', offset + 3) + 3 : Infinity;
  };

  const spanTo = (end: number | null, type: Span['type']): Span | null => (end ? { type, end } : null);

  function block(offset: number): Span | null {
    if (source[offset] === '$') return spanTo(displayFormulaEnd(source, offset), 'displayFormula');
    if (source[offset] === ':')
      return spanTo(matchAt(ADMONITION, offset) && ADMONITION.lastIndex, 'admonition');
    const comment = commentEnd(offset);
    if (comment < Infinity) {
      return matchAt(LINE_END, comment) || nextIndex('\n', offset) < comment
        ? { type: 'comment', end: comment }
        : null;
    }
    const script = matchAt(SCRIPT, offset);
    if (script && matchAt(LINE_END, SCRIPT.lastIndex))
      return { type: 'verbatim', end: offset + script[0].length };
    const pre = matchAt(PRE, offset) ? nextIndex('</pre>', offset) + 6 : Infinity;
    if (pre < Infinity && matchAt(LINE_END, pre)) return { type: 'tags', end: pre };

    let end = offset;
    let indentedUntil = 0;
    for (let tag = matchAt(blockTag, end); tag; tag = matchAt(blockTag, end)) {
      const [whole, slash, name = ''] = tag;
      end += whole.length;
      const allowsIndent =
        (components.has(name) || NESTED_HTML.includes(name)) && !slash && !whole.endsWith('/>');
      const closer = allowsIndent ? nextIndex(`</${name}>`, end) : Infinity;
      // Other HTML ends at a blank line, as it does on GitHub.
      const until = closer < Infinity ? closer : components.has(name) ? 0 : nextIndex('\n\n', end);
      indentedUntil = Math.max(indentedUntil, until);
    }
    return end > offset && matchAt(LINE_END, end) ? { type: 'tags', end, indentedUntil } : null;
  }

  function inline(offset: number): Span | null {
    if (source[offset] === '$') return spanTo(inlineFormulaEnd(source, offset), 'formula');
    const comment = commentEnd(offset);
    if (comment < Infinity && comment <= nextIndex('\n\n', offset)) return { type: 'comment', end: comment };
    // An unclosed `<!--` or `<?` is taken as text here. Markdown would search to the paragraph's end for each one.
    const terminator = TERMINATORS.find(([opener]) => source.startsWith(opener, offset))?.[1];
    if (terminator && nextIndex(terminator, offset) >= nextIndex('\n\n', offset))
      return { type: 'tags', end: offset + 1 };
    if (matchAt(componentTag, offset)) return { type: 'tags', end: componentTag.lastIndex };
    return matchAt(componentStart, offset) ? { type: 'malformed', end: componentStart.lastIndex } : null;
  }

  return { block, inline };
}
