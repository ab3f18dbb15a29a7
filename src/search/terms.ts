/** Such as CVE-2025-4123, CWE-79, a GitHub advisory's id or a firm's own ACME-2030-001. The first three may have any gaps or none. */
const ID =
  /(?<![a-z])(?:cve[\s_-]*\d{4}[\s_-]*\d+|cwe[\s_-]*\d+|ghsa(?:[\s_-]*[a-z\d]{4}){3}|[a-z]+[_-](?:19|20)\d\d[_-]\d{3,})(?![a-z\d])/g;
/** What names one thing by itself: a model such as er7206, or a build such as 26100. */
const MODEL = /[a-z]+\d{2,}[a-z\d]*|\d{5,}/g;
/** Words that make a sentence of a query, and that the page need not have. */
const FILLER =
  /^(?:a|about|am|an|and|any|are|by|can|do|does|for|how|i|in|is|it|me|my|of|on|or|our|the|this|to|we|what|with)$/;
const ENGLISH_ENDING = /(?<=\p{L}{3})(?:ies|ing|ed|es|[sye])$/u;
const MAX_TERMS = 12;
/** The signs that usually join the parts of a word, as a character class holds them: ASCII's, and typographers' own. */
const USUAL_SIGNS = '!-/:-@\\[-`{-~®·\\u2010-\\u205e';

/** Text with plain dashes and spaces, and no invisible characters. Both the index and a query pass through this. */
export function plainText(text: string): string {
  return text
    .normalize('NFKC')
    .replace(/\p{Cf}|\p{Variation_Selector}/gu, '')
    .replace(/[\p{Pd}\u2212]/gu, '-')
    .replace(/\s+/g, ' ')
    .trim();
}

/** Searches whose results are shown together. Each is a list of terms, all of which a page must have. */
export type Reading = string[][];

const withoutGaps = (id: string): string => id.replace(/[\s_-]/g, '');

function eachAlone(terms: string[] | null): Reading {
  return [...new Set(terms)].slice(0, MAX_TERMS).map((term) => [withoutGaps(term)]);
}

/** The ways to read a query, likeliest first. An id is always one term, and is found whatever stands round it. */
export function readingsOf(query: string): Reading[] {
  const text = plainText(query)
    .toLowerCase()
    .replace(/%[\da-f]{2}/g, ' ');
  const words = text
    .replace(ID, (id) => ` ${withoutGaps(id)} `)
    .split(/[ /,;]/)
    .map((word) => word.replace(/^[\p{P}\p{S}]+|(?:['’]s)?[\p{P}\p{S}]*$/gu, ''))
    .filter(Boolean);
  if (words.length === 0) return [];
  const meant = words.filter((word) => !FILLER.test(word));
  const terms = (meant.length > 0 ? meant : words).slice(0, MAX_TERMS);
  const ids = eachAlone(text.match(ID));
  // "ER 605" may be the model ER605, and "zero day" is found by its parts anyway.
  const joined = terms.length > 1 && /\d/.test(terms.join('')) ? [[terms.join('')]] : [];
  return [
    ids.length > 0 && terms.length === 1 ? ids : [...ids, terms],
    joined,
    eachAlone(words.join(' ').match(MODEL)),
  ];
}

/** Finds a term to the end of its word, in any letter case, with or without accents, hyphens and English endings. */
export function patternOf(term: string): RegExp {
  const hasDigit = /\d/.test(term);
  const stem = hasDigit ? term : term.replace(ENGLISH_ENDING, '').replace(/(?<=\p{L}{2})(\p{L})\1$/u, '$1');
  // A version's dots matter: 1.20 is not 12.0.
  const characters = stem.normalize('NFD').match(/(?<=\d)\.(?=\d)|[^\p{P}\p{S}\u0300-\u036f]/gu) ?? [];
  // A class of all Unicode's signs between each two letters takes milliseconds to compile, so only the term's own are added.
  const ownSigns = term.match(/(?![!-~])[\p{P}\p{S}]/gu) ?? [];
  const signs = USUAL_SIGNS + ownSigns.join('') + (hasDigit ? ' ' : '');
  const gap = `[\\u0300-\\u036f]*(?:(?!\\.)[${signs}]{1,2}|(?<!\\d)\\.|\\.(?!\\d))?`;
  const letters = characters.map((character) => character.replace('.', '\\.')).join(gap);
  // A longer word is also found inside another, as "socket" is in WebSocket.
  // A number starts a version, unless it is as long as the build in 10.0.26100.
  const start = /^\d{5}/.test(stem)
    ? '(?<!\\d)'
    : /^\d/.test(stem)
      ? '(?<!\\d\\.?)'
      : characters.length < 4
        ? '(?<![\\p{L}\\p{M}])'
        : '';
  return new RegExp(`${start}${letters}[\\p{L}\\p{M}\\p{N}]*`, 'giu');
}
