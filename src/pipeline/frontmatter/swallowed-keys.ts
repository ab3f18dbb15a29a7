import { quoted, type Report } from '../diagnostic';
import { canBeDraft } from '../file/place';
import type { FileContext } from '../references';
import { BLOCK_SCALAR, indentOf, KEY_LINE, type KeyLookup } from './yaml-lines';

// To YAML, an indented key with no space after its colon is more text of the value above it.

const INDENTED_DRAFT = /^\s+draft\s*(?:[:=：]\s*)?["']?(?:true|yes)["']?\s*(?:#.*)?$/i;
const OPEN_QUOTE = /^(["'])(?!.*\1)/;
const FIX = 'Line it up with the other keys, and put a colon and a space after its name.';

/** For each line that continues a value: whether the writer marked that value as text, with `>`, `|` or quotes. */
function continuedValues(lines: string[]): Map<number, { isMarked: boolean }> {
  const continued = new Map<number, { isMarked: boolean }>();
  let above = { column: Infinity, isMarked: false };
  for (const [index, line] of lines.entries()) {
    if (line.trim() === '') continue;
    if (indentOf(line) > above.column) {
      continued.set(index, above);
      continue;
    }
    const [, lead = '', , , value = ''] = KEY_LINE.exec(line) ?? [];
    const isMarked = BLOCK_SCALAR.test(value) || OPEN_QUOTE.test(value);
    above = { column: /^[^[{&#]/.test(value) ? lead.length : Infinity, isMarked };
  }
  return continued;
}

function swallowed(line: string): string {
  return `${quoted(line.trim())} is indented, so it is read as a part of the value above it.`;
}

export function warnOfSwallowedKeys(lines: string[], lookUp: KeyLookup, report: Report): void {
  for (const [index, { isMarked }] of continuedValues(lines)) {
    const line = lines[index] ?? '';
    const [, , key = '', gap, value] = KEY_LINE.exec(line) ?? [];
    // With a space after the colon, YAML reads a key, which is reported later.
    if (!isMarked && !gap && value && (lookUp(key, false) ?? lookUp(key, true)))
      report.warn(index + 1, swallowed(line), FIX);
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
    if (!INDENTED_DRAFT.test(line)) continue;
    const isKey = Boolean(KEY_LINE.exec(line)?.[3]);
    if (continued.get(index)?.isMarked) {
      report.warn(index + 1, `${swallowed(line)} It would not hide the page.`, FIX);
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
