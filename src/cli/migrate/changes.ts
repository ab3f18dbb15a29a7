import { diffArrays } from 'diff';
import { isContentFile } from '../../pipeline/file/place';
import { findFrontmatter } from '../../pipeline/file/split';
import { printable } from '../../text/printable';

const MAX_SHOWN = 200;

const wordsOf = (text: string): string[] => text.match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];

/** `after`, with a YAML comment for each line of `before` that has a word which the file would otherwise lose. */
export function withLostWords(before: string[], after: string[], file: string): string[] {
  const kept = new Set(wordsOf(after.join('\n')));
  const comments = before
    .filter((line) => wordsOf(line).some((word) => !kept.has(word)))
    .map((line) => `# Before migration: ${line.trim()}`);
  const end = isContentFile(file) ? findFrontmatter(after).end : after.findLastIndex(Boolean) + 1;
  return after.toSpliced(end, 0, ...comments);
}

/** The lines that went, after `-`, and those that came, after `+`, with nothing that a terminal would obey. */
export function describeChange(before: string[], after: string[]): string {
  return diffArrays(before, after)
    .filter(({ added, removed }) => added || removed)
    .flatMap(({ added, value }) =>
      value.map((line) => `  ${added ? '+' : '-'} ${printable(line, MAX_SHOWN)}`),
    )
    .join('\n');
}
