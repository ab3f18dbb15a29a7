import type { Element, Root } from 'hast';
import { toString } from 'hast-util-to-string';
import type { Content, Parent } from 'mdast';
import { h } from 'hastscript';
import { quoted, type Report } from '../../diagnostic';
import { MAX_WORD } from '../../file/limits';
import { elementsOf, elementLine } from '../../markdown/elements';
import { defang, refang } from './defang';
import { isHeading, joinNotes, readLine } from './line';
import { mendIndicator } from './mend';
import { cellsOf, valueColumns } from './table';

/** Lines that only lay a list out: a fence, or the rule under a table's header. */
const LAYOUT = /^(?:`{3,}[^`]*|~{3,}.*|[\s|:=_*-]*)$/;
/** The marks of a quotation, a list and a table's edges. A tab at the start may follow an empty cell. */
const MARKS = /^[ >]*(?:\s*(?:[-*+•]|\d+[.)])\s+)?(?:\| *)?|\s*(?:(?<!\\)\|\s*)?$/g;
const FIX =
  'Write the indicator first and a note after " # ", as in: evil.example # Seen in May. Put `backticks` round one with spaces. Start a heading with "#". In a table, head its column "Value".';

function toBlock(node: Element, report: Report): Element {
  const listed = new Set<string>();
  const problemsBefore = report.diagnostics.length;
  let columns: number[] = [];
  const rows = toString(node)
    .split('\n')
    .flatMap((typed, index, all) => {
      const lineNumber = elementLine(node) + index;
      if (typed.length > MAX_WORD) {
        report.error(
          lineNumber,
          'This line of <Indicators> is over 2,000 characters long.',
          'Put one on each line.',
        );
        return [];
      }
      const line = typed.replace(MARKS, '');
      const heading = (text: string): Element => h('span.indicator-heading', defang(text, line), '\n');
      const header = valueColumns(line, all[index + 1]);
      // Like Markdown's, a table ends at an empty line.
      columns = header ?? (/^[\s>]*$/.test(typed) ? [] : columns);
      if (LAYOUT.test(line)) return [];
      if (header) return heading(joinNotes(cellsOf(refang(line))));
      if (isHeading(line.trim()) && !(columns.length > 0 && typed.includes('|')))
        return heading(refang(line).replace(/^\s*#*\s*|\*\*/g, ''));

      const { values, notes } = readLine(line, /[|\t]/.test(typed) ? columns : [], (doubt, text, row) => {
        const cause = `In <Indicators>, ${quoted(text)} ${doubt}.`;
        report.error(lineNumber, cause, FIX, mendIndicator(text, row));
      });
      const note = joinNotes(notes);
      if (values.length === 0) return heading(note);
      values.forEach((value) => listed.add(value));
      return values.map((value) =>
        h('span.indicator', defang(value, line), note ? [' ', h('small', defang(note, line))] : [], '\n'),
      );
    });
  if (listed.size === 0 && report.diagnostics.length === problemsBefore)
    report.warn(elementLine(node), '<Indicators> lists nothing.', 'Put one on each line inside it.');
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
      // Inline code would lose its line ends.
      data: { hChildren: [{ type: 'text', value }] },
    });
  }
}

/** Shows each list defanged. Its buttons give the real values, which is what a blocklist or a search needs. */
export function listIndicators(root: Root, report: Report): void {
  for (const node of elementsOf(root))
    if (node.tagName === 'Indicators') Object.assign(node, toBlock(node, report));
}
