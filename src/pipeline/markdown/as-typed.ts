import type { Content } from 'mdast';
import type { Report } from '../diagnostic';
import { startLine, typedText } from './elements';

/** Markdown counts on from a list's first number, so the ports `22.` and `443.` would read 22 and 23. */
export function keepListNumbers(nodes: Content[], source: string): void {
  for (const list of nodes) {
    if (list.type !== 'list' || !list.ordered) continue;
    const typed = list.children.map((item) => Number.parseInt(typedText(item, source)));
    const first = list.start ?? 1;
    // Writers number every item 1, or repeat a number, and leave the counting to Markdown.
    if (!typed.some((number, at) => number > first + at || (first > 1 && number < first))) continue;
    for (const [at, item] of list.children.entries()) item.data = { hProperties: { value: typed[at] } };
  }
}

/** Markdown drops the cells past a table's last column, as after the pipe of `ps | grep`. They join that column. */
export function keepExtraCells(nodes: Content[], report: Report): void {
  for (const table of nodes) {
    if (table.type !== 'table') continue;
    const columns = table.children[0]?.children.length ?? 0;
    for (const row of table.children) {
      const extra = row.children.splice(columns).filter((cell) => cell.children.length > 0);
      if (extra.length === 0) continue;
      for (const cell of extra)
        row.children.at(-1)?.children.push({ type: 'text', value: ' | ' }, ...cell.children);
      const cause = `This row has more cells than the table's ${columns} columns, so the rest joins the last.`;
      report.warn(startLine(row), cause, 'Write a "|" inside a cell as "\\|", or add a column.');
    }
  }
}
