import { compare } from '@renovatebot/pep440/lib/operator';
import { clean, parse, valid } from '@renovatebot/pep440/lib/version';
import { parsedOnce } from './order';
import { comparison, readClauses } from './ranges';
import type { Bound, Range, Scheme } from './scheme';

/** The very first version of a series, and of the series after it. `.dev0` comes before every other pre-release. */
function series(epoch: number, release: number[]): [start: string, next: string] {
  const first = (numbers: number[]): string => `${epoch ? `${epoch}!` : ''}${numbers.join('.')}.dev0`;
  return [
    first(release),
    first(release.map((number, index) => (index === release.length - 1 ? number + 1 : number))),
  ];
}

const from = (version: string): Bound => ({ version, inclusive: true });
const before = (version: string): Bound => ({ version, inclusive: false });

function readClause(operator: string, version: string): Range[] | null {
  const prefix = /^(v?(?:\d+!)?[\d.]+)\.\*$/.exec(version)?.[1];
  const parsed = parse(prefix ?? version);
  if (!parsed) return null;
  if (prefix) {
    const [start, next] = series(parsed.epoch, parsed.release);
    if (operator === '!=') return [{ upper: before(start) }, { lower: from(next) }];
    return /^(==)?$/.test(operator) ? [{ lower: from(start), upper: before(next) }] : null;
  }
  if (operator === '~=' && parsed.release.length > 1) {
    return [{ lower: from(version), upper: before(series(parsed.epoch, parsed.release.slice(0, -1))[1]) }];
  }
  return /^([<>]=?|={1,3}|!=)$/.test(operator) ? comparison(operator, version) : null;
}

/** After 2.1 and its builds comes 2.1.post0.dev0, after 2.1.post1 comes 2.1.post2.dev0, and after 2.1.dev3, 2.1.dev4. */
function successor(version: string): string | undefined {
  const normal = clean(version);
  if (!normal || normal.includes('+')) return undefined;
  const raised = normal.replace(/\d+$/, (number) => String(Number(number) + 1));
  return normal.includes('.dev')
    ? raised
    : normal.includes('.post')
      ? `${raised}.dev0`
      : `${normal}.post0.dev0`;
}

const isValid = parsedOnce((version) => valid(version) !== null);

/** Python packages. */
export const pep440: Scheme = {
  name: 'pep440',
  isValid,
  compare: (a, b) => (isValid(a) && isValid(b) ? Math.sign(compare(a, b)) : null),
  firstOfLine: (line) => `${line}.dev0`,
  isBuildOf: (version, bound) =>
    version.includes('+') && isValid(version) && pep440.compare(version.replace(/\+.*/, ''), bound) === 0,
  successor,
  parseRange: (text) => readClauses(pep440, text, readClause),
};
