import NpmRange from 'semver/classes/range';
import { compareDigits, compareLists, compareText, isDigits, parsedOnce } from './order';
import { allOf, comparison, readClauses } from './ranges';
import type { Range, Scheme } from './scheme';

// The semver package reads the ranges. It refuses numbers past 2^53, which the standard allows, so the order is here.
const NUMBER = '(?:0|[1-9]\\d*)';
const VERSION = new RegExp(
  `^v?(${NUMBER}\\.${NUMBER}\\.${NUMBER})(?:-([\\da-z.-]+))?(?:\\+[\\da-z.-]+)?$`,
  'i',
);

const parse = parsedOnce((version): { release: string[]; preRelease: string[] } | null => {
  const [, release, preRelease] = VERSION.exec(version) ?? [];
  const labels = preRelease?.split('.') ?? [];
  return release && !labels.includes('') ? { release: release.split('.'), preRelease: labels } : null;
});

function compareLabels(a?: string, b?: string): number {
  if (a === undefined || b === undefined) return a === undefined ? -1 : 1;
  if (isDigits(a) !== isDigits(b)) return isDigits(a) ? -1 : 1;
  return isDigits(a) ? compareDigits(a, b) : compareText(a, b);
}

function readClause(operator: string, version: string): Range[] | null {
  if (operator === '!=') return semver.isValid(version) ? comparison(operator, version) : null;
  // `1.2.0-1.4.0` is a valid pre-release, but a writer more likely meant a range.
  if (!operator && /^[^-]+-v?\d+\.\d+/.test(version)) return null;
  try {
    const [comparators = []] = new NpmRange(operator.replace('==', '=') + version, {
      includePrerelease: true,
    }).set;
    const clauses = comparators.map((comparator) => {
      if (!comparator.value) return [{}];
      const bound = comparator.semver.version;
      // npm stops `< 2` short of 2.0.0-rc.1, which is older than 2.0.0 and may well have the flaw.
      const padded = operator === '<' && !semver.isValid(version);
      return comparison(comparator.operator, padded ? bound.replace(/-0$/, '') : bound);
    });
    return allOf(semver, clauses);
  } catch {
    return null;
  }
}

/** npm, Cargo and Go. A Go pseudo-version is an ordinary pre-release, and the leading `v` is optional. */
export const semver: Scheme = {
  name: 'semver',
  isValid: (version) => parse(version) !== null,
  compare(a, b) {
    const [left, right] = [parse(a), parse(b)];
    if (!left || !right) return null;
    return (
      compareLists(left.release, right.release, (x = '', y = '') => compareDigits(x, y)) ||
      Number(left.preRelease.length === 0) - Number(right.preRelease.length === 0) ||
      compareLists(left.preRelease, right.preRelease, compareLabels)
    );
  },
  firstOfLine: (line) => `${[...line.split('.'), '0', '0'].slice(0, 3).join('.')}-0`,
  successor(version) {
    const bare = version.replace(/\+.*/, '');
    return bare.includes('-') ? `${bare}.0` : bare.replace(/\d+$/, (patch) => `${BigInt(patch) + 1n}-0`);
  },
  parseRange: (text) => readClauses(semver, text.replace(/(\S+) +- +(\S+)/g, '>=$1 <=$2'), readClause),
};
