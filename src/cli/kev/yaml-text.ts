/** Finds places in frontmatter as text. Writers' YAML is looser than any parser can print back. */
import { indentColumn, isBlankOrComment } from '../../pipeline/edits/yaml-blocks';

/** A stretch of the text, from its first offset to just past its last. */
export type Extent = [number, number];

export interface Line {
  start: number;
  /** The offset of its line end. */
  end: number;
  text: string;
  lineEnd: string;
}

export const NOT_IN_COMMENT = String.raw`(?<!(?:^|\s)#[^\r\n]*)`;
/** Between a key and its value. */
export const COLON = String.raw`["']?[^\S\r\n]*:`;

/** All but blank lines and comments. */
export function linesOf(yaml: string): Line[] {
  return [...yaml.matchAll(/([^\r\n]*)(\r*\n|\r|$)/g)]
    .map(({ index, 1: text = '', 2: lineEnd = '' }) => ({
      start: index,
      end: index + text.length,
      text,
      lineEnd,
    }))
    .filter(({ text }) => !isBlankOrComment(text));
}

export const indentOf = (text: string): string => /^\s*/.exec(text)?.[0] ?? '';

export function inserted(text: string, offset: number, addition: string): string {
  return text.slice(0, offset) + addition + text.slice(offset);
}

/** The lines of the group or list item that holds the key at `offset`, and what starts a new line in it. */
export function blockAround(yaml: string, offset: number): { extent: Extent; newLine: string } {
  const lines = linesOf(yaml);
  const own = lines.findLastIndex(({ start }) => start <= offset);
  const lead = /^[\s-]*/.exec(lines[own]?.text ?? '')?.[0] ?? '';
  const isOutdented = ({ text }: Line): boolean =>
    indentColumn(text) < indentColumn(lead.replaceAll('-', ' '));
  const first = lines.findLast((line, index) => index <= own && isOutdented(line));
  const last = lines[lines.findIndex((line, index) => index > own && isOutdented(line)) - 1];
  return {
    extent: [first?.start ?? offset, last?.end ?? offset],
    newLine: (lines[own]?.lineEnd ?? '\n') + lead.replace('-', ' '),
  };
}

/** The `{ … }` that holds the key at `offset`. */
export function bracesAround(yaml: string, offset: number): Extent {
  const open: number[] = [];
  for (const { 0: brace, index } of yaml.matchAll(/[{}]/g)) {
    const start = brace === '{' ? void open.push(index) : open.pop();
    if (start !== undefined && start < offset && offset < index) return [start, index];
  }
  return [offset, offset];
}

/** Where the last item ends, before the `}` or `]` at `offset`. */
export function endOfItems(yaml: string, offset: number): number {
  let end = offset;
  while (/[\s,]/.test(yaml.charAt(end - 1))) end--;
  return end;
}
