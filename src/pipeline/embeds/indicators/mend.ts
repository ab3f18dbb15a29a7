import type { Edit } from '../../../text/edit';
import { defang } from './defang';
import { readEntry, takeValues } from './entry';
import { namesType, readParts } from './parts';
import { WORD } from './words';

const SENTENCE = /^\p{L}+(?: [\p{L},]+){2,}[.!]?$/u;

/** Ways to write a refused line, the likeliest first. Where nothing says which part is meant, there is none. */
function rewritings(typed: string, row?: string): [values: string, note: string][] {
  const parts = readParts(typed, row);
  const { body, kind, isValue } = parts;
  // C:\a.exe from github.com
  const [, name = '', afterName = ''] = /^(\S+\.\w+)\s+(?![/-]\w)(.*)/.exec(body) ?? [];
  if (kind(name) === 'path' || kind(name) === 'file') return [[name, afterName]];

  const start = [...body.matchAll(WORD)].find(([word]) => isValue(word))?.index;
  if (start === undefined) return SENTENCE.test(body) || namesType(body) ? [] : [[`\`${body}\``, '']];
  const { values, rest } = takeValues(body.slice(start), parts);
  // Poses as bank.example from evil.example
  if (start > 0 && rest.match(WORD)?.some(isValue)) return [];
  return [
    [
      values.map((value) => (isValue(value) ? value : `\`${value}\``)).join(', '),
      `${body.slice(0, start)} ${rest}`,
    ],
  ];
}

/** The line or cell in the grammar. Failing that it becomes a heading, which is shown and not copied. */
function mended(typed: string, row?: string): string {
  const { label, note } = readParts(typed, row);
  const lines = rewritings(typed, row).map(([values, words]) => {
    const notes = [label, words, note].map((text) => text.trim()).filter(Boolean);
    return defang([values, notes.join(' · ')].filter(Boolean).join(' # '), row ?? typed);
  });
  return lines.find((line) => typeof readEntry(line, row && line) !== 'string') ?? `# ${typed}`;
}

/** Rewrites the refused text on its line. A comment in the middle of it moves to the end. */
export function mendIndicator(typed: string, row?: string): Edit {
  return (lines, index) => {
    const comments: string[] = [];
    const line = lines[index] ?? '';
    const bare = line.includes(typed)
      ? line
      : line.replace(/<!--.*?-->|\{\/\*.*?\*\/\}/g, (comment) => (comments.push(comment), ''));
    if (!bare.includes(typed)) return lines;
    return lines.with(
      index,
      bare.replace(typed, () => [mended(typed, row), ...comments].join(' ')),
    );
  };
}
