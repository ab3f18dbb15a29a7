import { compareDigits, compareLists } from './order';
import { readComparisons } from './ranges';
import type { Scheme } from './scheme';

/** With one dot and no `v`, a version is a decimal, read three digits at a time: 1.195 is v1.195, and 1.20 is v1.200. */
function parse(version: string): string[] | null {
  if (!/^v?\d+(?:\.\d+)*(?:_\d+)?$/.test(version)) return null;
  const [whole = '', ...rest] = version.replace(/[v_]/g, '').split('.');
  if (version.startsWith('v') || rest.length > 1) return [whole, ...rest];
  return [whole, ...(rest[0]?.match(/\d{1,3}/g) ?? []).map((digits) => digits.padEnd(3, '0'))];
}

/** Perl modules, in the order of version.pm. */
export const cpan: Scheme = {
  name: 'cpan',
  isValid: (version) => parse(version) !== null,
  compare(a, b) {
    const [left, right] = [parse(a), parse(b)];
    return left && right && compareLists(left, right, (x = '', y = '') => compareDigits(x, y));
  },
  firstOfLine: (line) => `v${line}`,
  parseRange: (text) => readComparisons(cpan, text),
};
