/** Such as CVE-2025-4123, a firm's own ACME-2030-001, CWE-79 or a GitHub advisory's id, with any gaps or none. */
const ID =
  /\b(?:[a-z]+[\s_-]*(?:19|20)\d\d[\s_-]+\d{3,}|cve[\s_-]*\d{4}[\s_-]*\d+|cwe[\s_-]*\d+|ghsa(?:[\s_-]*[a-z\d]{4}){3})\b/g;
const ENGLISH_ENDING = /(?<=\p{L}{3})(?:ies|ing|ed|es|[sye])$/u;
const MAX_TERMS = 12;

/** Text with plain dashes and spaces, and no invisible characters. Both the index and a query pass through this. */
export function plainText(text: string): string {
  return text
    .normalize('NFKC')
    .replace(/\p{Cf}|\p{Variation_Selector}/gu, '')
    .replace(/[\p{Pd}\u2212]/gu, '-')
    .replace(/\s+/g, ' ')
    .trim();
}

/** The ways to read a query, likeliest first. Each is a list of terms, in which an id is always one term. */
export function readingsOf(query: string): string[][] {
  const terms = plainText(query)
    .toLowerCase()
    .replace(ID, (id) => id.replace(/[\s_-]/g, ''))
    .split(/[ /,;]/)
    .map((word) => word.replace(/^[\p{P}\p{S}]+|(?:['’]s)?[\p{P}\p{S}]*$/gu, ''))
    .filter(Boolean)
    .slice(0, MAX_TERMS);
  // "ER 605" may be the model ER605, and "zero day" is found by its parts anyway.
  const joined = terms.length > 1 && /\d/.test(terms.join('')) ? [[terms.join('')]] : [];
  return terms.length > 0 ? [terms, ...joined] : [];
}

/** Finds a term to the end of its word, in any letter case, with or without accents, hyphens and English endings. */
export function patternOf(term: string): RegExp {
  const hasDigit = /\d/.test(term);
  const stem = hasDigit ? term : term.replace(ENGLISH_ENDING, '').replace(/(?<=\p{L}{2})(\p{L})\1$/u, '$1');
  // A version's dots matter: 1.20 is not 12.0.
  const characters = stem.normalize('NFD').match(/(?<=\d)\.(?=\d)|[^\p{P}\p{S}\u0300-\u036f]/gu) ?? [];
  const gap = `[\\u0300-\\u036f]*(?:(?!\\.)[\\p{P}\\p{S}${hasDigit ? ' ' : ''}]{1,2}|(?<!\\d)\\.|\\.(?!\\d))?`;
  const letters = characters.map((character) => character.replace('.', '\\.')).join(gap);
  // A longer word is also found inside another, as "socket" is in WebSocket.
  const start = /^\d/.test(stem) ? '(?<!\\d\\.?)' : characters.length < 4 ? '(?<![\\p{L}\\p{M}])' : '';
  return new RegExp(`${start}${letters}[\\p{L}\\p{M}\\p{N}]*`, 'giu');
}
