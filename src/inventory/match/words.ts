import { memoize } from 'es-toolkit';

/** A dotted number is one word, so "macOS 13.5" does not begin with the name "macOS 13". */
export const WORD = /\d+(?:\.\d+)*|(?:(?<![\p{L}\d])@)?\p{L}[\p{L}\p{M}]*(?:\+\+|#)?/u;
const WORDS = new RegExp(WORD, 'gu');

/** Words that name an edition, a processor, a language or a company's legal form, and so make no other product. */
export const EDITION =
  '(?:pro(?:fessional)?(?: plus)?|enterprise|education|business|home|standard|datacenter|essentials|ultimate|premium|' +
  'community|oss|open source|ce|ee|edition|lts[bc]?|iot|core|(?:for )?workstations?|nt(?: advanced)?(?: server)?|n|x|evaluation|' +
  'multi-session|stable|runtime|- [a-z]{2}-[a-z]{2}|(?:for )?(?:x64|x86(?:[-_]64)?|amd64|arm64|(?:32|64)[- ]?bits?)' +
  '(?:(?:-based)? systems)?|inc\\.?|corp(?:oration)?|r|tm)(?![\\p{L}\\d])';

export const IS_EDITION = new RegExp(`^(?:${EDITION}|plus)$`, 'iu');

/** A word without its letter case or accents. "Version" and "and" count for nothing in a name. */
export function fold(word: string): string {
  const plain = (/^[ -~]*$/.test(word) ? word : word.normalize('NFKD').replace(/\p{M}/gu, '')).toLowerCase();
  return plain === 'version' || plain === 'and' ? '' : plain;
}

/** The same for "Windows 11 Version 24H2", "windows_11_24h2" and "Windows11 24H2". */
export const keyOf = memoize((name: string): string => (name.match(WORDS) ?? []).map(fold).join(''));
