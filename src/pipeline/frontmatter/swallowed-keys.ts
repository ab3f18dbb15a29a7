import { changeLine, firstOf, type Edit } from '../../text/edit';
import { yesOrNo } from '../../text/yes-or-no';
import { quoted, type Report } from '../diagnostic';
import { canBeDraft } from '../file/place';
import type { FileContext } from '../references';
import { thenHide } from './hiding';
import { BLOCK_SCALAR, indentOf, KEY_LINE, type KeyLookup } from './yaml-lines';

// To YAML, an indented key with no space after its colon is more text of the value above it.

const INDENTED_DRAFT = /^\s+draft\s*(?:[:=：]\s*)?["']?(\w+)["']?\s*(?:#.*)?$/i;
const OPEN_QUOTE = /^(["'])(?!.*\1)/;
const FIX = 'Line it up with the other keys, and put a colon and a space after its name.';

/** The key that a line continues: its column, and how the writer marked its value as text, if at all. */
interface Above {
  column: number;
  mark: 'block' | 'quotes' | null;
}

/** The lines that continue the value above them, by their indexes. */
function continuedValues(lines: string[]): Map<number, Above> {
  const continued = new Map<number, Above>();
  let above: Above = { column: Infinity, mark: null };
  for (const [index, line] of lines.entries()) {
    if (line.trim() === '') continue;
    if (indentOf(line) > above.column) {
      continued.set(index, above);
      continue;
    }
    const [, lead = '', , , value = ''] = KEY_LINE.exec(line) ?? [];
    const mark = BLOCK_SCALAR.test(value) ? 'block' : OPEN_QUOTE.test(value) ? 'quotes' : null;
    above = { column: /^[^[{&#]/.test(value) ? lead.length : Infinity, mark };
  }
  return continued;
}

function swallowed(line: string): string {
  return `${quoted(line.trim())} is indented, so it is read as a part of the value above it.`;
}

const joinToLineAbove: Edit = (lines, index) =>
  lines.toSpliced(index - 1, 2, `${lines[index - 1]} ${lines[index]?.trim()}`);

/** Under a key of an advisory or its tables, this is an error, since a fact would be dropped. */
export function checkSwallowedKeys(
  lines: string[],
  lookUp: KeyLookup,
  isArticle: boolean,
  report: Report,
): void {
  for (const [index, { column, mark }] of continuedValues(lines)) {
    const line = lines[index] ?? '';
    const [, , key = '', gap, value] = KEY_LINE.exec(line) ?? [];
    // With a space after the colon, YAML reads a key, which is reported later.
    if (mark || gap || !value || !(lookUp(key, false) ?? lookUp(key, true))) continue;
    if (isArticle && column > 0) {
      const lineUp = changeLine(() => `${' '.repeat(column)}${key}: ${value}`);
      report.error(index + 1, swallowed(line), FIX, firstOf(lineUp, joinToLineAbove));
    } else report.warn(index + 1, swallowed(line), FIX);
  }
}

/**
 * Takes a swallowed `draft:true` out of the frontmatter, so that the page can be hidden as its writer meant.
 * An error would be as safe, but would stop a site that has been building with that slip.
 */
export function takeSwallowedDraft(
  yaml: string,
  { place, report }: FileContext,
): { yaml: string; isDraft: boolean } {
  const lines = yaml.split('\n');
  const continued = continuedValues(lines);
  let isDraft = false;
  for (const [index, line] of lines.entries()) {
    if (!yesOrNo(INDENTED_DRAFT.exec(line)?.[1] ?? '')) continue;
    const isKey = Boolean(KEY_LINE.exec(line)?.[3]);
    const mark = continued.get(index)?.mark;
    const cause = `${swallowed(line)} It would not hide the page.`;
    if (mark === 'quotes') {
      report.warn(index + 1, cause, FIX);
    } else if (mark === 'block') {
      const edit = thenHide(
        changeLine(() => []),
        place.route,
      );
      report.error(index + 1, cause, `${FIX} If it is text, put the value in quotes.`, edit);
    } else if (!isKey) {
      lines[index] = '';
      isDraft = canBeDraft(place.route);
      const [outcome, fix] = isDraft
        ? ['It was taken for "draft: true", so the page is hidden.', `${FIX} To publish the page, remove it.`]
        : [`It was ignored, since ${place.route} cannot be a draft.`, 'Remove it.'];
      report.warn(index + 1, `${quoted(line.trim())} is indented under another key. ${outcome}`, fix);
    }
  }
  return { yaml: lines.join('\n'), isDraft };
}
