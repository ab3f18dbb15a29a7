import type { TableColumn } from './columns';
import { looksLikeVersion } from './versions';

/** How a cell carries the version before it on: 10.0.26100 with 4946, 1.3.3 with 20251013, 3.0.7 with 24.el9. */
function jointOf({ header }: TableColumn, previous: string, cell: string): string | undefined {
  if (!/^v?\d[\d.:]*$/i.test(previous)) return undefined;
  if (/release/i.test(header) && /^\d[\d.]*\.[a-z]/.test(cell)) return '-';
  if (!/^\d+(?:\.\d+)?(?: |$)/.test(cell) || cell.startsWith(`${previous}.`)) return undefined;
  if (/build/i.test(header)) return previous.includes('.') ? ' Build ' : '.';
  return /minor|mr|patch|revision|ubr/i.test(header) && !cell.includes('.') ? '.' : undefined;
}

/** A row's versions in these columns. */
export function versionsIn(columns: TableColumn[], cells: string[]): string[] {
  const versions: string[] = [];
  for (const column of columns) {
    const cell = cells[column.index];
    if (!cell) continue;
    const joint = versions.length > 0 && jointOf(column, versions.at(-1) ?? '', cell);
    const several = cell.split(/\s*(?:[;\n]|, | \/ )\s*/);
    if (joint) versions.push(versions.pop() + joint + cell);
    else versions.push(...(several.length > 1 && several.every(looksLikeVersion) ? several : [cell]));
  }
  return versions;
}
