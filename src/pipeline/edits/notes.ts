import type { Edit } from '../../text/edit';

/** With no closing mark, a note ends with its paragraph. One that starts inside a line ends with its item or cell. */
function endOfParagraph(before: string, after: string): number {
  if (/^\s*\|/.test(before)) return after.search(/\s*(?:\||\n|$)/);
  if (/^\s*#/.test(before)) return after.search(/\n|$/);
  const nextBlock = before.trim() ? String.raw`|\n\s*(?:[-+*] |\d+[.)] |#)` : '';
  return after.search(
    new RegExp(
      String.raw`(?<=\S)(?:[ \t]*\n[ \t>]*(?:\n|$)|\n\s*(?:</?[A-Z]|\x60{3}|:{3})${nextBlock}|\s*$)`,
    ),
  );
}

/** Makes a working comment of the note at `opener`. `count` is how often that mark comes before it on its line. */
export function hideNote(opener: string, count: number, closer: RegExp): Edit {
  return (lines, index) => {
    const lastTag = lines.slice(0, index).findLast((line) => /^\s*<\/?Indicators/.test(line));
    const isInIndicators = lastTag !== undefined && !lastTag.includes('</');
    const parts = lines.slice(index).join('\n').split(opener);
    if (parts.length <= count + 1) return lines;
    const before = parts.slice(0, count + 1).join(opener);
    const after = parts.slice(count + 1).join(opener);
    const found = closer.exec(after);
    // A closing mark that comes after the next opening one belongs to that note.
    const closing = found && !after.slice(0, found.index).includes(opener) ? found : null;
    const end = closing?.index ?? (isInIndicators ? after.search(/\n|$/) : endOfParagraph(before, after));
    const words = after.slice(0, end);
    // The marks `{% comment %}` have words of their own, which stay in the file.
    const note = /\w/.test(opener) ? opener + words + (closing?.[0] ?? '') : words;
    // A comment of several lines would be cut short by a list or a quotation, so each line gets its own.
    const comments = note
      .replaceAll('-->', '-- >')
      .replace(/.+/g, (line) => line.trim() && `<!-- ${line.trim()} -->`);
    const rest = after.slice(end + (closing?.[0].length ?? 0));
    return [...lines.slice(0, index), ...(before + comments + rest).split('\n')];
  };
}

/** Closes the fence on the error's line after `length` lines of code, less any blank ones at their end. */
export function closeFence(fence: string, length: number): Edit {
  return (lines, index) => {
    const last = lines.findLastIndex((line, at) => at <= index + length && /[^\s>]/.test(line));
    const lead = lines[index]?.split(fence)[0]?.replace(/[^\s>]/g, ' ') ?? '';
    return lines.toSpliced(last + 1, 0, lead + fence);
  };
}
