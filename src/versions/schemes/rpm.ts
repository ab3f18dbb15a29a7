import { compareDigits, compareLists, compareText, isDigits } from './order';
import { readComparisons } from './ranges';
import type { Scheme } from './scheme';

const LABEL = /^[^\s<>=*,|()]+$/;

function parse(label: string): [epoch: string, version: string, release?: string] {
  const [, epoch = '0', version = '', release] = /^(?:(\d+):)?(.*?)(?:-([^-]*))?$/.exec(label) ?? [];
  return [epoch, version, release];
}

/** A tilde comes before the end of the text and a caret just after it; then come letters, then digits. */
function rank(segment?: string): number {
  if (segment === undefined) return 1;
  return segment === '~' ? 0 : segment === '^' ? 2 : isDigits(segment) ? 4 : 3;
}

function compareSegments(a?: string, b?: string): number {
  if (a === undefined || b === undefined || rank(a) !== rank(b)) return Math.sign(rank(a) - rank(b));
  return isDigits(a) ? compareDigits(a, b) : compareText(a, b);
}

function comparePart(a?: string, b?: string): number {
  if (a === undefined || b === undefined) return Number(a !== undefined) - Number(b !== undefined);
  const segments = (part: string): string[] => part.match(/\d+|[a-z]+|[~^]/gi) ?? [];
  return compareLists(segments(a), segments(b), compareSegments);
}

/** Red Hat, Fedora and SUSE packages: `epoch:version-release`, in the order of rpmvercmp. */
export const rpm: Scheme = {
  name: 'rpm',
  // rpm orders any label, but one with no digit, such as "latest", says nothing of what is installed.
  isValid: (version) => LABEL.test(version) && /^[^^~]*\d/.test(version),
  compare: (a, b) => (LABEL.test(a) && LABEL.test(b) ? compareLists(parse(a), parse(b), comparePart) : null),
  firstOfLine: (line) => `${line}~`,
  isBuildOf: (version, bound) =>
    version.includes('-') && !bound.includes('-') && rpm.compare(version.replace(/-[^-]*$/, ''), bound) === 0,
  successor: (version) => (version.includes('-') ? undefined : `${version}^`),
  parseRange: (text) => readComparisons(rpm, text),
};
