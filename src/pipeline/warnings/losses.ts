import type { Content, Definition, FootnoteDefinition } from 'mdast';
import { quoted, type Report } from '../diagnostic';
import { startLine, typedText } from '../markdown/elements';
import type { TagNode } from '../markdown/syntax/parser';

const nameOf = ({ type, identifier }: Definition | FootnoteDefinition): string =>
  (type === 'definition' ? '' : '^') + identifier;

function warnOfUnusedDefinitions(nodes: Content[], report: Report): void {
  const used = new Set<string>();
  for (const node of nodes) {
    if (node.type === 'footnoteReference') used.add(`^${node.identifier}`);
    if (node.type === 'linkReference' || node.type === 'imageReference') used.add(node.identifier);
  }
  for (const node of nodes) {
    if (node.type !== 'footnoteDefinition' && node.type !== 'definition') continue;
    const name = nameOf(node);
    // `[//]: # (…)` is a common way to write a comment.
    if (used.has(name) || name === '//') continue;
    const cause = `The definition ${quoted(`[${name}]`)} is never referred to, so it is not shown.`;
    report.warn(
      startLine(node),
      cause,
      'Refer to it in the text, or start the line with a backslash to show it.',
    );
  }
}

function warnOfExtraCells(nodes: Content[], report: Report): void {
  for (const table of nodes) {
    if (table.type !== 'table') continue;
    const columns = table.children[0]?.children.length ?? 0;
    for (const row of table.children) {
      if (row.children.slice(columns).every((cell) => cell.children.length === 0)) continue;
      const cause = `This row has more cells than the table's ${columns} columns, so the rest is not shown.`;
      report.warn(startLine(row), cause, 'Write a "|" inside a cell as "\\|", or add a column.');
    }
  }
}

/** Markdown keeps the first definition of a name. */
function warnOfRepeatedDefinitions(nodes: Content[], report: Report): void {
  const seen = new Set<string>();
  for (const node of nodes) {
    if (node.type !== 'footnoteDefinition' && node.type !== 'definition') continue;
    const name = nameOf(node);
    if (seen.has(name) && name !== '//') {
      const cause = `${quoted(`[${name}]`)} is defined twice, so this definition is not shown.`;
      report.warn(startLine(node), cause, 'Give it another name.');
    }
    seen.add(name);
  }
}

/** Markdown counts on from a list's first number, so the ports `22.` and `443.` would read 22 and 23. */
function warnOfRenumbering(nodes: Content[], source: string, report: Report): void {
  for (const list of nodes) {
    if (list.type !== 'list' || !list.ordered) continue;
    const typed = list.children.map((item) => Number.parseInt(typedText(item, source)));
    const first = list.start ?? 1;
    // Writers number every item 1, or repeat a number, and leave the counting to Markdown.
    const index = typed.findIndex((number, at) => number > first + at || (first > 1 && number < first));
    const item = list.children[index];
    if (!item) continue;
    const cause = `Markdown counts the items itself, so ${typed[index]} is shown as ${first + index}.`;
    report.warn(
      startLine(item),
      cause,
      `Number them in order. To keep the number, write "- ${typed[index]}\\.".`,
    );
  }
}

/** Server-side includes are written as comments, and a write-up means to show them. */
function warnOfHiddenPayloads(nodes: Content[], report: Report): void {
  for (const node of nodes as TagNode[]) {
    if (node.span !== 'comment' || !/^<!--(?:-?>|#[a-z]+ |esi\b|\[if )/.test(node.value)) continue;
    report.warn(
      startLine(node),
      `${quoted(node.value)} is a comment, so it is not shown.`,
      'Put it in backticks.',
    );
  }
}

/** Warns of text that Markdown drops without a word. */
export function warnOfLosses(nodes: Content[], source: string, report: Report): void {
  warnOfUnusedDefinitions(nodes, report);
  warnOfRepeatedDefinitions(nodes, report);
  warnOfExtraCells(nodes, report);
  warnOfRenumbering(nodes, source, report);
  warnOfHiddenPayloads(nodes, report);
}
