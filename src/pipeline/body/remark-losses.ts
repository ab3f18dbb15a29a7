import type { Root } from 'mdast';
import { visit } from 'unist-util-visit';
import { quoted, type Report } from '../diagnostic';

/** GitHub's Markdown drops these two things without a word. */
export function warnOfLosses(root: Root, report: Report): void {
  const used = new Set<string>();
  visit(root, 'footnoteReference', ({ identifier }) => void used.add(identifier));
  visit(root, (node) => {
    if (node.type === 'footnoteDefinition' && !used.has(node.identifier)) {
      const cause = `The footnote ${quoted(node.identifier)} is never referred to, so it is not shown.`;
      report.warn(node.position?.start.line ?? 1, cause, `Put [^${node.identifier}] in the text.`);
    }
    if (node.type !== 'table') return;
    const columns = node.children[0]?.children.length ?? 0;
    for (const row of node.children) {
      if (row.children.slice(columns).every((cell) => cell.children.length === 0)) continue;
      const cause = `This row has more cells than the table's ${columns} columns, so the rest is not shown.`;
      report.warn(
        row.position?.start.line ?? 1,
        cause,
        'Write a "|" inside a cell as "\\|", or add a column.',
      );
    }
  });
}
