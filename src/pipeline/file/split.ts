import { quoted, type Report } from '../diagnostic';

/** Each part keeps the lines of the others as blank ones, so line numbers are true to the writer's file. */
export interface Parts {
  /** Null when the frontmatter is missing or refused. */
  yaml: string | null;
  body: string;
}

/** The indexes of the first line that is not blank, and of the line that would close a frontmatter opened there. */
export function findFrontmatter(lines: string[]): { start: number; end: number } {
  const start = lines.findIndex((line) => line.trim() !== '');
  return {
    start,
    end: lines.findIndex((line, index) => index > start && /^(?:-{3,}|\.\.\.)\s*$/.test(line)),
  };
}

export function split(text: string, report: Report): Parts {
  const lines = text.split('\n');
  const { start, end } = findFrontmatter(lines);
  const language = /^\s*---\s*(.*?)\s*$/.exec(lines[start] ?? '')?.[1]?.replace(/^-+$/, '');
  if (language === undefined) {
    const fix =
      'Start the file with a line of ---, then title: and the other keys, then another line of ---.';
    report.error(Math.max(start + 1, 1), 'The file has no frontmatter.', fix);
    return { yaml: null, body: text };
  }
  if (end === -1) {
    report.error(start + 1, 'The frontmatter is never closed.', 'Add a line of --- after its last key.');
    return { yaml: null, body: '' };
  }
  const body = '\n'.repeat(end + 1) + lines.slice(end + 1).join('\n');
  if (!/^(?:ya?ml)?$/i.test(language)) {
    const cause = `The frontmatter is marked ${quoted(language)}, but only YAML is read and nothing is run.`;
    report.error(start + 1, cause, 'Open it with a plain --- and write key: value lines.');
    return { yaml: null, body };
  }
  return { yaml: '\n'.repeat(start + 1) + lines.slice(start + 1, end).join('\n') + '\n', body };
}
