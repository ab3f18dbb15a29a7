import { escapeRegExp } from 'es-toolkit';
import { changeLine, type Edit } from '../../../text/edit';
import { defang } from './defang';
import { readEntry, takeValues } from './entry';
import { namesType, readParts, type Parts } from './parts';
import { WORD } from './words';

const COMMENT = /<!--.*?-->|\{\/\*.*?\*\/\}/g;
const SENTENCE = /^\p{L}+(?: [\p{L},]+){2,}[.!]?$/u;

/** The values that a refused line most likely means, and its other words. Null where nothing says which they are. */
function likelyMeaning(parts: Parts): { values: string; words: string } | null {
  const { body, kind, isValue } = parts;
  // C:\a.exe from github.com
  const [, name = '', afterName = ''] = /^(\S+\.\w+)\s+(?![/-]\w)(.*)/.exec(body) ?? [];
  if (kind(name) === 'path' || kind(name) === 'file') return { values: name, words: afterName };

  const start = [...body.matchAll(WORD)].find(([word]) => isValue(word))?.index;
  if (start === undefined)
    return SENTENCE.test(body) || namesType(body) ? null : { values: `\`${body}\``, words: '' };
  const { values, rest } = takeValues(body.slice(start), parts);
  // Poses as bank.example from evil.example
  if (values.length === 0 || (start > 0 && rest.match(WORD)?.some(isValue))) return null;
  return {
    values: values.map((value) => (isValue(value) ? value : `\`${value}\``)).join(', '),
    words: `${body.slice(0, start)} ${rest}`,
  };
}

/** The line or cell in the grammar. Failing that it becomes a heading, which is shown and not copied. */
function mended(typed: string, row?: string): string {
  const parts = readParts(typed, row);
  const meaning = likelyMeaning(parts);
  if (!meaning) return `# ${typed}`;
  const note = [parts.label, meaning.words.trim(), parts.note].filter(Boolean).join(' · ');
  const line = defang(meaning.values + (note && ` # ${note}`), row ?? typed);
  return typeof readEntry(line, row && line) === 'string' ? `# ${typed}` : line;
}

/** Rewrites a refused line, or a refused cell of `row`. A comment on the line moves to the end of that. */
export function mendIndicator(typed: string, row?: string): Edit {
  const [before, after] = row
    ? [String.raw`(?<=(?:^|[|\t>])\s*)`, String.raw`(?=\s*(?:[|\t<]|$))`]
    : ['', ''];
  const refused = new RegExp(before + escapeRegExp(typed) + after);
  return changeLine((line) => {
    const [bare, comments] = [line.replace(COMMENT, ''), line.match(COMMENT) ?? []];
    return refused.test(bare)
      ? bare.replace(refused, () => [mended(typed, row), ...comments].join(' '))
      : line;
  });
}
