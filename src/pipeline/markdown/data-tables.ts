import type { Element, Root } from 'hast';
import { h } from 'hastscript';
import { labelOf } from '../../advisory/flaws';
import type { Findings } from '../../advisory/model';
import { isMonthOfUpdates } from '../../advisory/month';
import type { Report } from '../diagnostic';
import type { ArticleMeta } from '../frontmatter/schemas';
import { formatPeriod } from '../frontmatter/tables';
import { buildRows } from './builds-table';
import { elementsOf, elementLine } from './elements';

type Cell = string | (string | Element)[];

function table(className: string, header: string[], rows: Cell[][]): Element {
  const row = (tag: string, cells: Cell[]): Element => h('tr', {}, ...cells.map((cell) => h(tag, {}, cell)));
  const body = h('tbody', {}, ...rows.map((cells) => row('td', cells)));
  return h('table', { className: className.split(' ') }, h('thead', {}, row('th', header)), body);
}

/** What a row says beyond its three columns goes in small print, so that no column is mostly empty. */
function withNotes(text: string, ...notes: (string | null | false)[]): Cell {
  return [text, ...notes.flatMap((note) => (note ? [' ', h('small', note)] : []))];
}

function affectedRows({ advisory, affected }: Findings): Cell[][] {
  const labels = new Map(advisory?.vulnerabilities.map((flaw) => [flaw.id, labelOf(flaw)]));
  return affected.map((row) => [
    withNotes(row.device, row.flaws.length > 0 && `For ${row.flaws.map((id) => labels.get(id)).join(', ')}`),
    withNotes(
      /^none$/i.test(row.affected) ? 'None (not affected)' : row.affected,
      row.condition && `When ${row.condition}`,
      /^other.* unknown/i.test(row.unaffected)
        ? row.unaffected
        : row.unaffected && `Not affected: ${row.unaffected}`,
    ),
    withNotes(row.fixed, row.update),
  ]);
}

/** Puts an article's frontmatter tables where their tags stand, or else after the text. */
export function placeTables(root: Root, meta: ArticleMeta, report: Report): void {
  const tables = [
    {
      tag: 'AffectedTable',
      key: 'affected',
      heading: 'Affected versions',
      ...(isMonthOfUpdates(meta)
        ? {
            className: 'affected builds',
            header: ['Product', 'Move to', 'Update'],
            rows: buildRows(meta).map((row) => row.map((lines) => withNotes(...lines))),
          }
        : {
            className: 'affected',
            header: ['Device/OS', 'Affected Version', 'Fixed Version'],
            rows: affectedRows(meta),
          }),
    },
    {
      tag: 'Timeline',
      key: 'timeline',
      className: 'timeline',
      heading: 'Timeline',
      header: ['Date', 'Event'],
      rows: meta.timeline.map((row) => [formatPeriod(row.date), row.event]),
    },
  ];
  const elements = elementsOf(root);
  for (const { tag, key, className, heading, header, rows } of tables) {
    const slots = elements.filter((node) => node.tagName === tag);
    for (const slot of slots) {
      if (rows.length === 0)
        report.error(
          elementLine(slot),
          `<${tag} /> has no rows to show.`,
          `Add "${key}" rows to the frontmatter.`,
        );
      Object.assign(slot, table(className, header, rows));
    }
    if (slots.length > 0 || rows.length === 0) continue;
    const footnotes = root.children.findIndex(
      (node) => node.type === 'element' && node.tagName === 'section',
    );
    const end = footnotes === -1 ? root.children.length : footnotes;
    root.children.splice(end, 0, h('h2', {}, heading), table(className, header, rows));
  }
}
