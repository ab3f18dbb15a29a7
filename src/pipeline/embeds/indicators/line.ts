import { refang } from './defang';
import { readEntry, type Entry } from './entry';
import { readParts } from './parts';
import { cellsOf } from './table';

const EMPTY_CELL = /^(?:[–—?-]*|n\/a|none|unknown|tb[acd])$/i;

export function isHeading(line: string): boolean {
  const startsWithValue = readParts(line).kind(refang(line).split(/\s/)[0]) !== null;
  return line.startsWith('#') || (!startsWithValue && /^\*\*[^*.]*\*\*$|^[^#]*[^:#]:$/.test(line));
}

/** A line's values and notes. `columns` are those of its table that hold values. */
export function readLine(
  line: string,
  columns: number[],
  refuse: (doubt: string, typed: string, row?: string) => void,
): Entry {
  const cells = cellsOf(line);
  const isRow = columns.length > 0;
  const entries = (isRow ? cells : [line.trim()]).map((typed, index): Entry => {
    if (isRow && (!columns.includes(index) || EMPTY_CELL.test(typed)))
      return { values: [], notes: [refang(typed)] };
    const row = isRow ? line : undefined;
    const entry = readEntry(isRow ? typed.replaceAll('\\|', '|') : typed, row);
    if (typeof entry !== 'string') return entry;
    refuse(entry, typed, row);
    return { values: [], notes: [] };
  });
  return { values: entries.flatMap(({ values }) => values), notes: entries.flatMap(({ notes }) => notes) };
}

/** Pieces of a line as one note, without the marks that set them apart. */
export function joinNotes(notes: string[]): string {
  return notes
    .flatMap((text) => text.replace(/`|\*\*/g, '').split(/\s\|\s/))
    .map((text) => text.replace(/^[\s,;:)–—-]+|[\s,;:=(–—-]+$/g, ''))
    .filter(Boolean)
    .join(' · ');
}
