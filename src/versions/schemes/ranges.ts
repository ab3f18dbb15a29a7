import { intersect } from '../intervals';
import type { Range, Scheme } from './scheme';

/** The ranges that one comparison, such as `>= 1.2`, allows. */
export function comparison(operator: string, version: string): Range[] {
  const [closed, open] = [true, false].map((inclusive) => ({ version, inclusive }));
  if (operator === '!=') return [{ upper: open }, { lower: open }];
  const bound = operator.endsWith('=') ? closed : open;
  if (operator.startsWith('<')) return [{ upper: bound }];
  if (operator.startsWith('>')) return [{ lower: bound }];
  return [{ lower: closed, upper: closed }];
}

/** What all the clauses allow at once, or null when one is unreadable or together they allow nothing. */
export function allOf(scheme: Scheme, clauses: (Range[] | null)[]): Range[] | null {
  const ranges = clauses.every((clause) => clause !== null) ? intersect(clauses, scheme) : [];
  return ranges.length > 0 ? ranges : null;
}

/** What any of the alternatives allows, or null when one is unreadable. */
export function anyOf(alternatives: (Range[] | null)[]): Range[] | null {
  return alternatives.every((ranges) => ranges !== null) ? alternatives.flat() : null;
}

/**
 * Reads `A, B || C`, where `readClause` knows the ecosystem's operators. People also use the comma for a list, as in
 * `< 1.4.2, < 2.0.1`. Read as "and", that would call 2.0.0 safe, so whatever looks like a list is not read.
 */
export function readClauses(
  scheme: Scheme,
  text: string,
  readClause: (operator: string, version: string) => Range[] | null,
): Range[] | null {
  return anyOf(
    text.split('||').map((alternative) => {
      const words = alternative
        .trim()
        .replace(/([<>=!~^])\s+/g, '$1')
        .split(/[\s,]+/);
      const clauses = words.map((word) => /^([<>=!~^]*)(.*)$/.exec(word)?.slice(1) ?? []);
      const operators = clauses.map(([operator = '']) => operator);
      const repeated = ['<', '>'].some(
        (sign) => operators.filter((operator) => operator[0] === sign).length > 1,
      );
      const bounds = operators.filter((operator) => operator !== '!=');
      if (repeated || (bounds.length > 1 && bounds.some((operator) => /^=*$/.test(operator)))) return null;
      return allOf(
        scheme,
        clauses.map(([operator = '', version = '']) => (version ? readClause(operator, version) : null)),
      );
    }),
  );
}

/** Reads plain comparisons such as `>= 1.2, << 1.4`, for the ecosystems that have no shorthand. */
export function readComparisons(scheme: Scheme, text: string): Range[] | null {
  return readClauses(scheme, text, (operator, version) => {
    // A bare `1.2-1.4` or `1.x` is a valid version here, but a writer more likely meant a range.
    const isComparison = /^(<[<=]?|>[>=]?|==?|!=)$/.test(operator) && !/\.x$/i.test(version);
    return isComparison && scheme.isValid(version) ? comparison(operator, version) : null;
  });
}
