import type { Element, Root } from 'hast';
import { toString } from 'hast-util-to-string';
import type { Content, Parent } from 'mdast';
import { quoted, type Report } from '../../diagnostic';
import { MAX_WORD } from '../../file/limits';
import { h } from 'hastscript';
import { elementsOf, lineOf } from '../../markdown/elements';
import { bareWord, defang, isIndicator, refang, WORD } from './defang';

/** Lines that only lay a list out: a fence, or the rule under a table's header. */
const LAYOUT = /^(?:(?:`{3,}|~{3,})\w*|[\s|:-]*)$/;

/** A line as plain words: live, and without the marks of a list, a table or a link. */
function plainLine(typed: string): string {
  return refang(typed)
    .replace(/^[\s>]*(?:(?:[-*+]|\d+[.)])\s+)?(?:\|\s*)?|\s*\|\s*$/g, '')
    .replace(/\[([^\]]*)\]\((\S+)\)/g, (_, label: string, href: string) =>
      href.includes(label) ? label : `${href} ${label}`,
    )
    .replace(/^([a-z][\w-]*[:=])(\S+)/i, (all, label: string, rest: string) =>
      !isIndicator(all) && isIndicator(rest) ? `${label} ${rest}` : all,
    )
    .trim();
}

/** A line's first run of indicators is what it lists. The rest is a note, which may name a harmless site. */
function readLine(line: string): { values: string[]; note: string } {
  const words = [...line.matchAll(WORD)];
  const start = words.findIndex(([word]) => isIndicator(word));
  if (start === -1) {
    const [value = '', ...note] = line.split(/\s+[#|]\s+/);
    return { values: [value.replace(/^`(.*)`$/, '$1')], note: note.join(' ') };
  }
  const end = words.findIndex(([word], index) => index > start && !isIndicator(word));
  const around = [line.slice(0, words[start]?.index), end === -1 ? '' : line.slice(words[end]?.index)];
  const note = around
    .flatMap((text) => text.replace(/`|\*\*/g, '').split('|'))
    .map((text) => text.replace(/^\s*(?:[#–—-]|\/\/)\s|[\s:=,<"]+$/g, '').trim())
    .filter(Boolean);
  const values = words.slice(start, end === -1 ? undefined : end).map(([word]) => bareWord(word));
  return { values, note: note.join(' · ') };
}

/** A sentence, or a line whose first address may be the harmless one. */
function isInDoubt(line: string, value: string, note: string): boolean {
  if (!isIndicator(value)) return /^\p{L}+(?: [\p{L},]+){2,}[.!]?$/u.test(value);
  return /\w/.test(line.slice(0, line.indexOf(value))) && (note.match(WORD) ?? []).some(isIndicator);
}

function toBlock(node: Element, report: Report): Element {
  const listed = new Set<string>();
  const rows = toString(node)
    .split('\n')
    .flatMap((typed, index, all) => {
      const lineNumber = lineOf(node) + index;
      if (typed.length > MAX_WORD) {
        report.error(
          lineNumber,
          'This line of <Indicators> is over 2,000 characters long.',
          'Put one on each line.',
        );
        return [];
      }
      const line = plainLine(typed);
      if (LAYOUT.test(line)) return [];
      const isTableHeader = typed.includes('|') && /^[\s|:]*-[\s|:-]*$/.test(all[index + 1] ?? '');
      if (isTableHeader || /^#|^\*\*[^.]*\*\*$|[^:]:$/.test(line))
        return h(
          'span.indicator-heading',
          defang(line.replace(/^#+\s*|\*\*/g, '').replace(/\s*\|\s*/g, ' · ')),
          '\n',
        );
      const { values, note } = readLine(line);
      const [first = ''] = values;
      if (isInDoubt(line, first, note)) {
        const fix = 'Start each line with its indicator, and put a note after it. Start a heading with "#".';
        report.warn(lineNumber, `Of this line, ${quoted(defang(first))} is copied as the indicator.`, fix);
      }
      values.forEach((value) => listed.add(value));
      return values.map((value) =>
        h('span.indicator', defang(value), note ? [' ', h('small', defang(note))] : [], '\n'),
      );
    });
  if (listed.size === 0)
    report.warn(lineOf(node), '<Indicators> lists nothing.', 'Put one on each line inside it.');
  const title = String(node.properties?.title ?? 'Indicators of compromise');
  return h('pre', { title, liveValues: [...listed].join('\n') }, h('code', rows));
}

/** Markdown would make links and emphasis of what stands between the tags, so it is taken as typed. */
export function keepIndicatorsAsTyped(parent: Parent, source: string): void {
  if (!source.includes('<Indicators')) return;
  const isTag = (node: Content, pattern: RegExp): boolean => node.type === 'html' && pattern.test(node.value);
  for (const [index, node] of parent.children.entries()) {
    if ('children' in node) keepIndicatorsAsTyped(node, source);
    if (!isTag(node, /<Indicators(?:\s[^]*)?(?<!\/)>\s*$/)) continue;
    const count = parent.children.slice(index + 1).findIndex((next) => isTag(next, /^\s*<\/Indicators>/));
    if (count === -1) continue;
    const typed = source.slice(
      node.position?.end.offset,
      parent.children[index + 1 + count]?.position?.start.offset,
    );
    const value = typed.replace(/<!--[^]*?-->|\{\/\*[^]*?\*\/\}/g, (comment) =>
      comment.replace(/[^\n]/g, ''),
    );
    parent.children.splice(index + 1, count, {
      type: parent.type === 'paragraph' ? 'inlineCode' : 'code',
      value,
    });
  }
}

/** Shows each list defanged. Its buttons give the real values, which is what a blocklist or a search needs. */
export function listIndicators(root: Root, report: Report): void {
  for (const node of elementsOf(root))
    if (node.tagName === 'Indicators') Object.assign(node, toBlock(node, report));
}
