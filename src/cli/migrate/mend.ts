import { isError, type Diagnostic } from '../../pipeline/diagnostic';
import { checkEditedFile, readEditedOutline } from '../../pipeline/document';
import type { Place } from '../../pipeline/file/place';
import { describeChange, withLostWords } from './changes';
import type { OpenFile } from './file';

interface Mended {
  lines: string[];
  /** What to print, for each edit. */
  changes: string[];
}

const MAX_EDITS_A_LINE = 3;

/** The first edit that changes anything. */
function editOnce(
  file: string,
  lines: string[],
  diagnostics: Diagnostic[],
  place: Place | null,
): Mended | null {
  const isAcceptable = (edited: string[]): boolean => {
    const text = edited.join('\n');
    const canMend = ({ edit, line }: Diagnostic): boolean =>
      !!edit && edit([...edited], line - 1).join('\n') !== text;
    return !place || readEditedOutline(place, text).diagnostics.filter(isError).every(canMend);
  };
  for (const { edit, file: shown, line, cause } of diagnostics) {
    const edited = edit && withLostWords(lines, edit([...lines], line - 1, isAcceptable), file);
    const change = edited && describeChange(lines, edited);
    if (change) return { lines: edited, changes: [`${shown}:${line}: ${cause}\n${change}`] };
  }
  return null;
}

/**
 * Edits a file in memory. One edit can move or mend the other errors, so a page is checked again after each.
 * Null if there is nothing to change, or the edits never come to an end.
 */
export async function mend(
  opened: OpenFile,
  diagnostics: Diagnostic[],
  place: Place | null,
): Promise<Mended | null> {
  let mended = editOnce(opened.file, opened.lines, diagnostics, place);
  while (mended && place) {
    if (mended.changes.length > MAX_EDITS_A_LINE * opened.lines.length) return null;
    const next = editOnce(
      opened.file,
      mended.lines,
      await checkEditedFile(place, mended.lines.join('\n')),
      place,
    );
    if (!next) break;
    mended = { lines: next.lines, changes: [...mended.changes, ...next.changes] };
  }
  return mended;
}
