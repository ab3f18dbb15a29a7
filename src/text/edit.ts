/**
 * How `npm run migrate` mends an error in a file that an earlier release accepted. It is given the file's lines as
 * they were typed, and the index of the error's line among them, and gives the new lines. The file is checked
 * again after each edit, so no edit need allow for another. Words that it drops are kept in a comment.
 * Test one with `migrated` of tests/support/content.ts.
 */
export type Edit = (lines: string[], index: number, isAcceptable?: (lines: string[]) => boolean) => string[];

/** The first of several edits that changes the file, and leaves no error in its frontmatter that has no edit. */
export function firstOf(...edits: Edit[]): Edit {
  return (lines, index, isAcceptable = () => true) => {
    const changes = (edited: string[]): boolean => edited.join('\n') !== lines.join('\n');
    return (
      edits.map((edit) => edit(lines, index)).find((edited) => changes(edited) && isAcceptable(edited)) ??
      lines
    );
  };
}

/** Rewrites the error's line, as one line or as several. */
export function changeLine(change: (line: string) => string | string[]): Edit {
  return (lines, index) => lines.toSpliced(index, 1, ...[change(lines[index] ?? '')].flat());
}

/** Replaces the first `typed` on the error's line or, for a value that runs over several lines, below it. */
export function replaceText(typed: string, replacement: string): Edit {
  return (lines, index) => {
    const found = lines.findIndex((line, at) => at >= index && line.includes(typed));
    return found === -1 ? lines : changeLine((line) => line.replace(typed, () => replacement))(lines, found);
  };
}
