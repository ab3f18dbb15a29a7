import type { Content, Definition, FootnoteDefinition } from 'mdast';
import { quoted, type Report } from '../diagnostic';
import { startLine } from '../markdown/elements';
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

/** A payload such as `<!--#exec cmd="ls" -->` is a comment to Markdown, though its writer meant to show it. */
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
export function warnOfLosses(nodes: Content[], report: Report): void {
  warnOfUnusedDefinitions(nodes, report);
  warnOfRepeatedDefinitions(nodes, report);
  warnOfHiddenPayloads(nodes, report);
}
