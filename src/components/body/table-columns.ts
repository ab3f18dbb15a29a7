import type { BodyElement, BodyNode } from '../../pipeline/markdown/tree';

/** Generous widths in pixels, at the table's own type sizes. */
const LETTER = 8.5;
const CELL_PADDING = 32;
/** In letters: sentences need this much room to be read, and a value up to `SHORT` fits beside its label. */
const NARROWEST_PROSE = 14;
const SHORT = 40;

export interface Columns {
  /** For each cell below the headings, the heading of its column. */
  labels: Map<BodyNode, string>;
  /** The least width, in pixels, at which the columns fit side by side with no word cut. */
  width: number;
  hasShortValues: boolean;
}

function textOf(node: BodyNode): string {
  if (typeof node === 'string') return node;
  return node.tag === 'br' ? ' ' : (node.children ?? []).map(textOf).join('');
}

function elementsIn({ children = [] }: BodyElement): BodyElement[] {
  return children.filter((child) => typeof child !== 'string');
}

/** The cell that covers each place of each row, following spans. */
function toGrid(rows: BodyElement[]): BodyElement[][] {
  const grid = rows.map((): BodyElement[] => []);
  rows.forEach((row, top) => {
    let left = 0;
    for (const cell of elementsIn(row)) {
      while (grid[top]?.[left]) left++;
      // Browsers stop at a thousand columns too.
      const right = left + Math.min(Number(cell.props?.colSpan) || 1, 1000);
      for (const covered of grid.slice(top, top + (Number(cell.props?.rowSpan) || 1))) {
        for (let column = left; column < right; column++) covered[column] = cell;
      }
    }
  });
  return grid;
}

function lettersNeeded(cell: BodyElement): number {
  const text = textOf(cell);
  return text
    .split(/\s/)
    .reduce((most, word) => Math.max(most, word.length), Math.min(text.length, NARROWEST_PROSE));
}

export function measureColumns(table: BodyElement): Columns {
  const parts = elementsIn(table).filter(({ tag }) => tag !== 'caption');
  const rows = parts.flatMap(elementsIn);
  const headings = new Set(
    parts
      .filter(({ tag }) => tag === 'thead')
      .flatMap(elementsIn)
      .flatMap(elementsIn),
  );
  const names: Set<string>[] = [];
  const letters: number[] = [];
  const labels = new Map<BodyNode, string>();
  let hasShortValues = true;

  for (const row of toGrid(rows)) {
    row.forEach((cell, column) => {
      const name = (names[column] ??= new Set());
      letters[column] = Math.max(letters[column] ?? 0, lettersNeeded(cell));
      if (headings.has(cell)) return void name.add(textOf(cell));
      if (!labels.has(cell)) labels.set(cell, Array.from(name).join(' ').trim());
      if (textOf(cell).length > SHORT) hasShortValues = false;
    });
  }
  return {
    labels,
    hasShortValues,
    width: letters.reduce((sum, count) => sum + count * LETTER + CELL_PADDING, 0),
  };
}
