/**
 * The grammar of one line, or of one cell of a table: `Label: value, value # note`.
 * What could be read in two ways is refused, since a wrong value would end up in someone's blocklist.
 */
import { namesType, QUOTED, readParts, splitAt, withQuotesMasked, type Parts } from './parts';
import { bareWord, WORD } from './words';

export interface Entry {
  values: string[];
  notes: string[];
}

/** Why a line is refused, as the rest of a sentence that starts with the line. */
export type Doubt = string;

const NEXT_WORD = new RegExp(
  String.raw`^<?(?:(${QUOTED.source})(?! *<)|(${WORD.source}))>?(?:\.?[\s,;]+|\.?$)`,
  'i',
);
/** These set a note apart as `#` does, but may also stand between two values, or inside a file's name. */
const DASH = /(?:^|\s+)(?:[|–—-]|--|\/\/)\s+/;

/** The values that a text starts with, and what follows them. */
export function takeValues(text: string, parts: Parts): { values: string[]; rest: string } {
  const [taken = '', quoted, word = ''] = NEXT_WORD.exec(text) ?? [];
  if (!quoted && !parts.isValue(word)) return { values: [], rest: text };
  const { values, rest } = takeValues(text.slice(taken.length), parts);
  return { values: [quoted?.slice(1, -1) ?? bareWord(word), ...values], rest };
}

/** `a.example, 192.0.2.1 First seen in May` */
function readList(values: string[], rest: string, parts: Parts, typed: string): Entry | Doubt {
  const { kind, isValue } = parts;
  const [words, afterDash] = splitAt(rest, DASH);
  const [first, ...later] = words.match(WORD) ?? [];
  // The note may be the rest of a URL with spaces in it.
  const endsUrl = values.at(-1)?.includes('/') && later.some((word) => kind(word) === 'file');
  if (kind(first) || later.some(isValue) || endsUrl || (!first && isValue(afterDash.match(WORD)?.[0])))
    return 'goes on with something that may be another indicator, or part of a note';
  const mayBeFile = (value: string): boolean => /^[^/@:]+\.[a-z]+$/i.test(value) && typed.includes(value);
  if (values.some((value) => kind(value) === 'hash') && values.some(mayBeFile))
    return "has a name beside a hash, which may be a domain or the file's name";
  return { values, notes: [words, afterDash] };
}

/** `C:\Program Files (x86)\A b\c.exe` is one path. `C:\a.exe the loader` and `/tmp/a to /tmp/b` are not. */
function isOnePath(words: string[], { kind }: Parts, isCell: boolean): boolean {
  const endsFile = (word = ''): boolean => /\.[a-z]\w{0,4}$/i.test(word);
  const hasSlash = (word = ''): boolean => /[\\/]/.test(word);
  const [first, ...later] = words;
  return (
    kind(first) === 'path' &&
    !words.slice(0, -1).some(endsFile) &&
    (endsFile(words.at(-1)) || hasSlash(words.at(-1))) &&
    (isCell || later.filter((word) => !hasSlash(word)).length <= 1) &&
    !later.some((word) => /^(?:[a-z]:|[\\/~%#-])/i.test(word) || kind(word) === 'address')
  );
}

/** A path, a file's name, a mutex or the like, which nothing but its place marks as a value. */
function readOther(parts: Parts, isCell: boolean): Entry | Doubt {
  const { label, body, kind, isValue } = parts;
  const [head, afterDash] = splitAt(body, DASH);
  const isName = (word?: string): boolean => kind(word) === 'path' || kind(word) === 'file';
  const isWhole = /\.[a-z]\w*$/i.test(head) || !afterDash.split(/\s+/).some(isName);
  const words = body.split(/\s+/);
  if (afterDash && !/\s/.test(head) && isName(head) && isWhole && !isValue(afterDash.split(/\s+/)[0]))
    return { values: [bareWord(head)], notes: [afterDash] };
  if (kind(words[0]) === 'damaged') return 'starts with a damaged or incomplete address or hash';
  if (words.length === 1 && isName(body)) return { values: [bareWord(body)], notes: [] };
  const isPlain = !namesType(body) && !words.some((word) => kind(word) && !isName(word));
  const isToken = /^[\p{L}\p{N}_.$%@+={}~-]*[\p{L}\p{N}}=]$/u.test(body);
  const isAccepted =
    isOnePath(words, parts, isCell) ||
    (isPlain && isCell && !isName(words[0]) && !/[[\]]/.test(body)) ||
    // Alone on a line, "Domains" and "2025-05-02" are more likely headings.
    (isPlain && isToken && (label !== '' || !/^[\p{L}.-]+$|^[\d.-]+$/u.test(body)));
  return isAccepted ? { values: [body], notes: [] } : 'does not show where its indicator starts and ends';
}

function readBody(parts: Parts, typed: string, isCell: boolean): Entry | Doubt {
  const { label, body, kind } = parts;
  if (body === '') return { values: [], notes: [] };
  // Beside a hash, a file's name only says whose hash it is.
  const words = withQuotesMasked(body).match(WORD) ?? [];
  const hashes = words.filter((word) => kind(word) === 'hash').map(bareWord);
  if (hashes.length > 0 && !words.some((word) => kind(word) === 'address' || kind(word) === 'damaged'))
    return {
      values: hashes,
      notes: hashes.reduce((text, hash) => text.replace(hash, '|'), body).split(/\||(?:^|\s)\(|\)(?=\s|$)/),
    };

  const { values, rest } = takeValues(body, parts);
  // "Source: https://vendor.example" names a harmless site. Nobody defangs one of those.
  const isMarked = /^[`"“]/.test(body) || (values[0] && !typed.includes(values[0]));
  if (label && !namesType(label) && !isMarked)
    return 'has a label that does not say what kind of indicator follows';
  return values.length > 0 ? readList(values, rest, parts, typed) : readOther(parts, isCell);
}

/** For a cell, `row` is its whole line. */
export function readEntry(typed: string, row?: string): Entry | Doubt {
  const parts = readParts(typed, row);
  const entry = readBody(parts, typed, row !== undefined);
  return typeof entry === 'string' ? entry : { ...entry, notes: [parts.label, ...entry.notes, parts.note] };
}
