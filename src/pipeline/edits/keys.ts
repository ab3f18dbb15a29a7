import { escapeRegExp } from 'es-toolkit';
import { changeLine, type Edit } from '../../text/edit';
import { inQuotes } from '../frontmatter/yaml-lines';
import { asComments, endOfItem, isBlankOrComment, leadOf, linesOfKey, replaceKey } from './yaml-blocks';

/** A key however it is spelt, as `patchLink` or `"patch_link"`, with its colon. */
export function keyPattern(key: string): string {
  const letters = [...key.replace(/[\s_-]/g, '')].map(escapeRegExp);
  return String.raw`(?<![\w-])["']?${letters.join(String.raw`[\s_-]*`)}["']?\s*:`;
}

/** Whether the key has its line to itself, unlike one in a row such as `{ device: A, fixed: 2 }`. */
export function startsLine(key: string, lines: string[], index: number): boolean {
  const above = lines.slice(0, index).filter((line) => !isBlankOrComment(line));
  const count = (brace: string): number => above.join('').split(brace).length;
  const line = lines[index] ?? '';
  return (
    count('{') <= count('}') && new RegExp(`^${keyPattern(key)}`, 'i').test(line.slice(leadOf(line).length))
  );
}

/** A value among others in braces. Only a comma before the next key ends it. */
const IN_BRACES = String.raw`\s*(?:\[[^\]]*\]|\{[^}]*\}|"[^"]*"|'[^']*'|.*?)(?=\s*(?:,\s*["']?[a-z][\w-]*["']?\s*:|\}|,?\s*$))`;

/** Turns a key and its value into a comment. */
export function commentOutKey(key: string): Edit {
  return (lines, index) => {
    if (startsLine(key, lines, index)) return replaceKey(lines, index, asComments(linesOfKey(lines, index)));
    const line = lines[index] ?? '';
    const pair = new RegExp(`${keyPattern(key)}${IN_BRACES}\\s*,?\\s*`, 'i').exec(line)?.[0];
    if (!pair) return lines;
    const comment = `${/^\s*/.exec(line)?.[0]}# ${pair.replace(/[\s,]+$/, '')}`;
    return lines.toSpliced(index, 1, comment, line.replace(pair, '').replace(/,\s*\}/, ' }'));
  };
}

/** Turns an item of the list `key` into a comment. A list without dashes goes whole. */
export function commentOutItem(key: string): Edit {
  return (lines, index) => {
    if (!leadOf(lines[index]).includes('-')) {
      const named = new RegExp(keyPattern(key), 'i');
      const start = lines.findLastIndex(
        (line, at) => at <= index && !isBlankOrComment(line) && named.test(line),
      );
      return commentOutKey(key)(lines, start);
    }
    const item = lines.slice(index, endOfItem(lines, index) + 1);
    return lines.toSpliced(index, item.length, ...asComments(item));
  };
}

export function renameKey(typed: string, key: string): Edit {
  return changeLine((line) => line.replace(new RegExp(keyPattern(typed), 'i'), `${key}:`));
}

/** Replaces a value that stands on its key's line, and keeps the old line as a comment. */
export function setValue(key: string, value: string): Edit {
  const pair = new RegExp(`(${keyPattern(key)})${IN_BRACES}`, 'i');
  return changeLine((line) =>
    pair.test(line) ? [...asComments([line]), line.replace(pair, (_, name) => `${name} ${value}`)] : line,
  );
}

/** Makes one text of a list: `- Turn it off` and `- Block 443` give `Turn it off; Block 443`. */
export function joinItems(key: string): Edit {
  return (lines, index) => {
    const [, ...items] = linesOfKey(lines, index).filter((line) => !isBlankOrComment(line));
    // A comment after an item would become a part of the text.
    if (!startsLine(key, lines, index) || !items.every((item) => /^\s*- (?!.*\s#)/.test(item))) return lines;
    const texts = items.map((item) => item.replace(/^\s*- +(["']?)(.*?)\1\s*$/, '$2'));
    const text = texts.reduce(
      (all, next) => `${all}${/[.!?;]$/.test(all) ? '' : ';'} ${next}`,
      texts.shift() ?? '',
    );
    return lines.toSpliced(
      index,
      linesOfKey(lines, index).length,
      `${leadOf(lines[index])}${key}: ${inQuotes(text)}`,
    );
  };
}
