import type { Element, Root } from 'hast';
import { h } from 'hastscript';
import { labelOf } from '../../advisory/flaws';
import type { Findings, Statement } from '../../advisory/model';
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

function affectedCell({ affected, condition }: Statement): string {
  const versions = /^none$/i.test(affected) ? 'None (not affected)' : affected;
  return condition ? `${versions}, when ${condition}` : versions;
}

/** The last two columns appear only when a row has something to put in them. */
function affectedCells({ advisory, affected }: Findings): { header: string[]; rows: string[][] } {
  const labels = new Map(advisory?.vulnerabilities.map((flaw) => [flaw.id, labelOf(flaw)]));
  const columns: [string, (row: Statement) => string][] = [
    ['Device/OS', (row) => row.device],
    ['Affected Version', affectedCell],
    ['Fixed Version', (row) => row.fixed],
  ];
  if (affected.some((row) => row.unaffected)) columns.push(['Not Affected', (row) => row.unaffected]);
  if (affected.some((row) => row.flaws.length > 0))
    columns.push(['Flaw', (row) => row.flaws.map((id) => labels.get(id)).join(', ') || 'All']);
  return {
    header: columns.map(([heading]) => heading),
    rows: affected.map((row) => columns.map(([, cellOf]) => cellOf(row))),
  };
}

/** Puts an article's frontmatter tables where their tags stand, or else after the text. */
export function placeTables(root: Root, meta: ArticleMeta, report: Report): void {
  const tables = [
    {
      tag: 'AffectedTable',
      key: 'affected',
      heading: 'Affected versions',
      ...affectedCells(meta),
    },
    {
      tag: 'Timeline',
      key: 'timeline',
      heading: 'Timeline',
      header: ['Date', 'Event'],
      rows: meta.timeline.map((row) => [formatPeriod(row.date), row.event]),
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
