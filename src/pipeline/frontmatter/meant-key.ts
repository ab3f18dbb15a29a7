import { distance } from 'fastest-levenshtein';
import { nearest } from '../suggest';
import { foldKey } from './yaml-lines';

const singular = (key: string): string => foldKey(key).replace(/ies$/, 'y');
const sorted = (word: string): string => [...word].sort().join('');
/** No word that an advisory might use is within two letters of these. */
const DISTINCTIVE = /^(?:(?:un)?affected|advisory|timeline|revisions|withdrawn|workaround|vulnerabilities)$/;

/** Whether `typed` can only mean `key`: true for `afected` and `fixed_in`, false for `vector` and `fixedDate`. */
export function isSlipFor(typed: string, key: string): boolean {
  const [a, b] = [singular(typed), singular(key)];
  const limit = DISTINCTIVE.test(key) ? 2 : 1;
  const stem = a.replace(/(?:in)?(?:versions?)?$/, '').replace(/^fix(?:es)?$/, 'fixed');
  return distance(a, b) <= limit || sorted(a) === sorted(b) || stem === b || `${a}es` === b;
}

/** The known key to suggest, which may be a wrong guess. */
export function suggestKey(typed: string, known: string[]): string | undefined {
  const begins = (key: string): boolean => key.length > 4 && singular(typed).startsWith(singular(key));
  return known.find((key) => isSlipFor(typed, key)) ?? nearest(typed, known) ?? known.find(begins);
}
