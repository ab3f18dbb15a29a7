import type { Content } from 'mdast';
import type { TagNode } from '../markdown/syntax/parser';

/** Stands for a character that the warnings' patterns must not see. */
const HIDDEN = '\0';
/** Code and working comments, which are skipped, or the mark of a note. */
const NOTE_MARKS = /`[^`\n]*`|<!--[^]{0,5000}?-->|\{\/\*[^]{0,5000}?\*\/\}|(<!--|\{\/\*|(?<=\s)%%.+?%%)/g;
const ALERT_MARKER = /^>[\s>]*\[!/;

/** The source with code, comments, indicators and working markup blanked out. Offsets and lines stay true. */
export function proseOf(nodes: Content[], source: string): string {
  const characters = source.split('');
  const hide = (from: number, to: number, only = /./): void => {
    for (let index = from; index < to; index++)
      if (only.test(source.charAt(index))) characters[index] = HIDDEN;
  };
  let indicatorsStart: number | null = null;
  for (const node of nodes) {
    const [from = 0, to = 0] = [node.position?.start.offset, node.position?.end.offset];
    const isLink = /^(?:link|image)/.test(node.type) && /[[!]/.test(source.charAt(from));
    const isSpan = node.type === 'html' && (node as TagNode).span && to - from > 1;
    if (isLink || isSpan || /^(?:code|inlineCode|definition|footnoteReference)$/.test(node.type))
      hide(from, to);
    else if (node.type === 'link' || node.type === 'html') hide(from, to, /[\\&]/);
    else if (node.type === 'blockquote')
      hide(from, from + (ALERT_MARKER.exec(source.slice(from, from + 30))?.[0].length ?? 0));
    else if (node.type === 'table') hide(from, to, /[|\t]/);
    else if (node.type === 'strong') [from, to - 2].forEach((offset) => hide(offset, offset + 2));
    if (node.type !== 'html') continue;
    if (node.value.startsWith('<Indicators')) indicatorsStart = from;
    if (!node.value.startsWith('</Indicators') || indicatorsStart === null) continue;
    hide(indicatorsStart, to);
    // A note beside an indicator is published too, so the marks that open a private one stay in view.
    for (const { 1: mark = '', index } of source.slice(indicatorsStart, to).matchAll(NOTE_MARKS))
      characters.splice(indicatorsStart + index, mark.length, ...mark);
    indicatorsStart = null;
  }
  return characters.join('');
}

/** A sign after a backslash was escaped on purpose. */
export function withoutEscapes(prose: string): string {
  return prose.replace(/\\[!-/:-@[-`{-~]/g, HIDDEN.repeat(2));
}

/** Each match of a global pattern, with its line. */
export function* matchesIn(
  text: string,
  pattern: RegExp,
): Generator<{ match: RegExpExecArray; line: number }> {
  let line = 1;
  let lineEnd = text.indexOf('\n');
  for (const match of text.matchAll(pattern)) {
    for (; lineEnd !== -1 && lineEnd < match.index; lineEnd = text.indexOf('\n', lineEnd + 1)) line++;
    yield { match, line };
  }
}

/** The first line of a match, as the source has it. */
export function typedMatch({ 0: text, index }: RegExpExecArray, source: string): string {
  const [first = ''] = source
    .slice(index, index + text.length)
    .trim()
    .split('\n');
  return first.replace(/\p{Cf}/gu, '?');
}
