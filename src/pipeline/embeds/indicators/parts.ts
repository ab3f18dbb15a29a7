import { refang } from './defang';
import { bareWord, isTypeWord, kindOf, WORD, type WordKind } from './words';

/** `Label: body # note`, live. The label and the note may be empty. */
export interface Parts {
  label: string;
  body: string;
  note: string;
  /** What a word of this line is, whatever punctuation stands around it. */
  kind(word?: string): WordKind | null;
  /** The word is an address or a hash, which cannot be mistaken for a part of a sentence. */
  isValue(word?: string): boolean;
}

/** Backticks or double quotes hold one value, whatever it is. */
export const QUOTED = /`[^`]+`|"[^"]+"|“[^”]+”/g;

const LABEL = /^\*{0,2}(\p{L}[\p{L}\p{N} &/()-]{0,40}?)\*{0,2} *(?:(:\*{0,2}|[=|–-])(\s+)|([:=]))(?=\S)/u;

/** The text, at the same length, with what is quoted made into one word of no kind. */
export const withQuotesMasked = (text: string): string =>
  text.replace(QUOTED, ({ length }) => '_'.repeat(length));

/** The text before and after the first `separator` that is not quoted. */
export function splitAt(text: string, separator: RegExp): [string, string] {
  const match = separator.exec(withQuotesMasked(text));
  return match ? [text.slice(0, match.index), text.slice(match.index + match[0].length)] : [text, ''];
}

/** `typedLine` is the whole line, where `typed` is one cell of it. */
export function readParts(typed: string, typedLine = typed): Parts {
  const kind = (word = ''): WordKind | null => kindOf(bareWord(word), typedLine);
  const isValue = (word?: string): boolean => kind(word) === 'address' || kind(word) === 'hash';
  const [beforeNote, note] = splitAt(typed.trim(), /(?:^|\s+)#(?:\s+|$)/);
  const listed = refang(beforeNote)
    .replace(/<br *\/?>/gi, ', ')
    .trim()
    // A link on an indicator may lead to a report about it, so its text comes first.
    .replace(/\[([^\]]*)\]\((\S+)\)/g, (_, text: string, href: string) =>
      isValue(text) ? text : `${text} ${href}`,
    )
    .replace(QUOTED, (quoted) => (quoted.match(WORD)?.every(isValue) ? quoted.slice(1, -1) : quoted));
  const startsWithValue = (text: string): boolean => isValue(text.match(WORD)?.[0]);
  const labelled = (label: string, length: number): Parts => ({
    label,
    body: listed.slice(length),
    note: refang(note),
    kind,
    isValue,
  });
  if (startsWithValue(listed)) return labelled('', 0);

  const [opening = '', label = '', sign = '', space] = LABEL.exec(listed) ?? [];
  // "IP:192.0.2.1" and "Mutex | x" have labels. "C:\Users" and "Invoice - Copy.exe" have none.
  const after = listed.slice(opening.length);
  const isLabel =
    (space && sign.startsWith(':')) ||
    (namesType(label) && !after.startsWith('//')) ||
    (!space && startsWithValue(after));
  if (opening && isLabel) return labelled(label, opening.length);
  const [lead = '', words = ''] = /^((?:[\w&-]+\s+)*?[\w&-]+)\s+(?=\S*[.:]|\S{32})/.exec(listed) ?? [];
  const isBareLabel =
    lead && words.split(/\s+/).every(isTypeWord) && startsWithValue(listed.slice(lead.length));
  return isBareLabel ? labelled(words, lead.length) : labelled('', 0);
}

/** True for "C2 domain" and "Hash (SHA-256)", and false for "File size" and "Source". */
export function namesType(label: string): boolean {
  return isTypeWord(label.match(/[\w&-]+/g)?.at(-1));
}
