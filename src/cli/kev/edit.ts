import iconv from 'iconv-lite';
import type { KevDates } from './catalogue';

/** A stretch of the text, from its first offset to just past its last. */
type Extent = [number, number];

const ENCODINGS = ['utf8', 'utf16le', 'utf16be', 'utf32le', 'utf32be', 'latin1'] as const;
const FRONTMATTER = /---[^]*?^(?:-{3,}|\.\.\.)\s*?$/m;
const LINE = /([^\r\n]*)(\r*\n|\r|$)/g;
const BLANK_OR_COMMENT = /^\s*(?:#|$)/;
const NOT_IN_COMMENT = String.raw`(?<!(?:^|\s)#[^\r\n]*)`;
/** Between a key and its value. */
const COLON = String.raw`["']?[^\S\r\n]*:`;

/** The lines of the list item that holds the key at `offset`, and what starts a new line in it. */
function itemAround(text: string, offset: number): { extent: Extent; newLine: string } {
  const lines = [...text.matchAll(LINE)].filter(([, line = '']) => !BLANK_OR_COMMENT.test(line));
  const width = (lead = ''): number => lead.replaceAll('\t', '  ').length;
  const own = lines.findLastIndex(({ index }) => index <= offset);
  const lead = /^[\s-]*/.exec(lines[own]?.[1] ?? '')?.[0] ?? '';
  const isOutdented = ([line]: RegExpExecArray): boolean => width(/^\s*/.exec(line)?.[0]) < width(lead);
  const first = lines.findLast((line, index) => index <= own && isOutdented(line));
  const next = lines.findIndex((line, index) => index > own && isOutdented(line));
  const last = lines[next - 1];
  return {
    extent: [first?.index ?? offset, last ? last.index + (last[1] ?? '').length : offset],
    newLine: (lines[own]?.[2] ?? '\n') + lead.replace('-', ' '),
  };
}

/** The braces of the one-line row that holds the key at `offset`. */
function bracesAround(text: string, offset: number): Extent {
  const open: number[] = [];
  for (const { 0: brace, index } of text.matchAll(/[{}]/g)) {
    const start = brace === '{' ? void open.push(index) : open.pop();
    if (start !== undefined && start < offset && offset < index) return [start, index];
  }
  return [offset, offset];
}

function setDate(text: string, cve: string, key: string, day: string): string {
  const id = cve.replaceAll('-', '\\W');
  const under = (name: string): RegExpExecArray[] => {
    const pair = String.raw`(?<![\w-])${name}${COLON}\s*["']?\s*${id}(?!\d)["']?${NOT_IN_COMMENT}`;
    return [...text.matchAll(new RegExp(pair, 'gi'))];
  };
  const [found] = [...under('cve'), ...under('id').reverse()];
  if (!found) return text;
  const afterId = found.index + found[0].length;
  const isInBraces = /^\s*[,}]/.test(text.slice(afterId));
  const item = itemAround(text, found.index);
  const [start, end] = isInBraces ? bracesAround(text, found.index) : item.extent;

  const name = key.replace('kev', 'kev[ _-]?');
  const before = String.raw`(?:^|[\r\n{,])[\s-]*["']?${name}${COLON}${NOT_IN_COMMENT}`;
  // A day may be typed as "March 3, 2030", so a comma before a year does not end it.
  const value = String.raw`(?:[^\r\n"'#,}]|,(?= *\d{4}))*?(?=[^\S\r\n]*(?:[\r\n"'#}]|,(?! *\d{4})|$))`;
  const typed = new RegExp(String.raw`(${before})([^\S\r\n]*["']|\s*(?=\d)|[^\S\r\n]?)${value}`, 'i');
  const own = text.slice(start, end);
  if (typed.test(own)) {
    const edited = own.replace(typed, (_, head: string, gap: string) => head + (gap || ' ') + day);
    return text.slice(0, start) + edited + text.slice(end);
  }
  const at = isInBraces ? start + own.replace(/[\s,]*$/, '').length : end;
  return `${text.slice(0, at)}${isInBraces ? ', ' : item.newLine}${key}: ${day}${text.slice(at)}`;
}

/**
 * The file with these dates set, by CVE id, and no other byte changed. Writers' YAML is looser than
 * any parser can print back, so the text is edited in place; the caller must read the result to be sure.
 */
export function withDates(bytes: Buffer, changes: Map<string, Partial<KevDates>>): Buffer {
  for (const encoding of ENCODINGS) {
    // Any encoding will do in which the frontmatter shows and the bytes come back unchanged.
    let text = iconv.decode(bytes, encoding, { stripBOM: false });
    if (!text.includes('---') || !iconv.encode(text, encoding).equals(bytes)) continue;
    for (const [cve, dates] of changes) {
      for (const [key, day] of Object.entries(dates))
        text = text.replace(FRONTMATTER, (head) => setDate(head, cve, key, day));
    }
    return iconv.encode(text, encoding);
  }
  return bytes;
}
