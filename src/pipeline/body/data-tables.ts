import type { Element, Root } from 'hast';
import { h } from 'hastscript';
import type { Report } from '../diagnostic';
import type { ArticleMeta } from '../frontmatter/schemas';
import { formatPeriod } from '../frontmatter/tables';
import { elementsOf, lineOf } from './elements';

function table(className: string, header: string[], rows: string[][]): Element {
  const row = (tag: string, cells: string[]): Element =>
    h('tr', {}, ...cells.map((cell) => h(tag, {}, cell)));
  const body = h('tbody', {}, ...rows.map((cells) => row('td', cells)));
  return h('table', { className: [className] }, h('thead', {}, row('th', header)), body);
}

/** Puts an article's frontmatter tables where their tags stand, or else after the text. */
export function placeTables(root: Root, { affected, timeline }: ArticleMeta, report: Report): void {
  const tables = [
    {
      tag: 'AffectedTable',
      key: 'affected',
      heading: 'Affected versions',
      header: ['Device/OS', 'Affected Version', 'Fixed Version'],
      rows: affected.map((row) => [row.device, row.affected, row.fixed]),
    },
    {
      tag: 'Timeline',
      key: 'timeline',
      heading: 'Timeline',
      header: ['Date', 'Event'],
      rows: timeline.map((row) => [formatPeriod(row.date), row.event]),
    },
  ];
  const elements = elementsOf(root);
  for (const { tag, key, heading, header, rows } of tables) {
    const slots = elements.filter((node) => node.tagName === tag);
    for (const slot of slots) {
      if (rows.length === 0)
        report.error(
          lineOf(slot),
          `<${tag} /> has no rows to show.`,
          `Add "${key}" rows to the frontmatter.`,
        );
      Object.assign(slot, table(key, header, rows));
    }
    if (slots.length > 0 || rows.length === 0) continue;
    const footnotes = root.children.findIndex(
      (node) => node.type === 'element' && node.tagName === 'section',
    );
    const end = footnotes === -1 ? root.children.length : footnotes;
    root.children.splice(end, 0, h('h2', {}, heading), table(key, header, rows));
  }
}
