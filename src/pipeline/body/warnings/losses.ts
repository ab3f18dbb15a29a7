import type { Content } from 'mdast';
import { quoted, type Report } from '../../diagnostic';
import { nodesOf, startLine } from '../elements';
import type { TagNode } from '../syntax/parser';

function typedText({ position }: Content, source: string): string {
  return source.slice(position?.start.offset ?? 0, position?.end.offset ?? 0);
}

function warnOfUnusedDefinitions(nodes: Content[], report: Report): void {
  const used = new Set<string>();
  for (const node of nodes) {
    if (node.type === 'footnoteReference') used.add(`^${node.identifier}`);
    if (node.type === 'linkReference' || node.type === 'imageReference') used.add(node.identifier);
  }
  for (const node of nodes) {
    if (node.type !== 'footnoteDefinition' && node.type !== 'definition') continue;
    const name = (node.type === 'definition' ? '' : '^') + node.identifier;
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

/** In `C:\Temp\_a`, the last backslash escapes the underscore and vanishes. */
function warnOfEatenBackslashes(nodes: Content[], source: string, report: Report): void {
  if (!source.includes('\\')) return;
  for (const node of nodes) {
    if (node.type !== 'text') continue;
    const lines = typedText(node, source).split('\n');
    for (const [index, line] of lines.entries()) {
      const path = line
        .split(' ')
        .find((word) => /\\[^\w\s]|\\_/.test(word) && /(?:^|[^\\])\\[a-z\d]/i.test(word));
      if (path)
        report.warn(
          startLine(node) + index,
          `Markdown drops a backslash from ${quoted(path)}.`,
          'Put it in backticks.',
        );
    }
  }
}

/** A comment that opens in mid-line ends with its paragraph, so a longer one would be published. */
function warnOfShownComments(nodes: Content[], source: string, report: Report): void {
  const inLinks = new Set(nodes.flatMap((node) => (node.type === 'link' ? nodesOf(node) : [])));
  let shown = '';
  const starts: { offset: number; line: number }[] = [];
  for (const node of nodes) {
    if (inLinks.has(node)) continue;
    if (node.type === 'paragraph' || node.type === 'heading') shown += '\0';
    if (node.type !== 'text' && (node.type !== 'html' || (node as TagNode).span === 'comment')) continue;
    starts.push({ offset: shown.length, line: startLine(node) });
    shown += typedText(node, source).replace(/\\./g, '');
  }
  for (const [opener, closer] of [
    ['<!--', '-->'],
    ['{/*', '*/}'],
  ] as const) {
    const start = shown.indexOf(opener);
    const end = start === -1 ? -1 : shown.indexOf(closer, start);
    if (end === -1 || !shown.slice(start, end).includes('\0')) continue;
    const line = starts.findLast(({ offset }) => offset <= start)?.line ?? 1;
    report.warn(
      line,
      'This comment runs past its paragraph, so readers will see it.',
      `Put ${opener} at the start of a line.`,
    );
  }
}

/** Markdown drops or shows these things without a word. */
export function warnOfLosses(nodes: Content[], source: string, report: Report): void {
  warnOfUnusedDefinitions(nodes, report);
  warnOfExtraCells(nodes, report);
  warnOfEatenBackslashes(nodes, source, report);
  warnOfShownComments(nodes, source, report);
}
