import { compareDigits, compareLists } from './order';
import { readComparisons } from './ranges';
import type { Scheme } from './scheme';

function parse(version: string): [epoch: string, upstream: string, revision: string] | null {
  const [, epoch = '', upstream, revision = ''] =
    /^(?:(\d+):)?(\d[\da-z.+~:-]*?)(?:-([\da-z.+~]+))?$/i.exec(version) ?? [];
  return upstream && !upstream.endsWith('-') && (epoch || !upstream.includes(':'))
    ? [epoch, upstream, revision]
    : null;
}

/** A tilde comes before even the end of the text, and letters come before punctuation. */
function weight(character?: string): number {
  if (character === undefined) return 0;
  return character === '~' ? -1 : character.charCodeAt(0) + (/[a-z]/i.test(character) ? 0 : 256);
}

function comparePart(a = '', b = ''): number {
  const runs = (part: string): string[][] => [...part.matchAll(/(\D*)(\d*)/g)];
  return compareLists<string[]>(
    runs(a),
    runs(b),
    ([, text = '', digits = ''] = [], [, otherText = '', otherDigits = ''] = []) =>
      compareLists(text, otherText, (x, y) => Math.sign(weight(x) - weight(y))) ||
      compareDigits(digits, otherDigits),
  );
}

/** Debian and Ubuntu packages, in the order of `dpkg --compare-versions`. */
export const debian: Scheme = {
  name: 'debian',
  isValid: (version) => parse(version) !== null,
  compare(a, b) {
    const [left, right] = [parse(a), parse(b)];
    return left && right && compareLists(left, right, comparePart);
  },
  firstOfLine: (line) => `${line}~`,
  // To dpkg 3.1-2 is past "<= 3.1", but it is the same upstream release. 3.1A is the first that is not.
  mayAlsoMean: ({ upper }) =>
    upper?.inclusive && /^[^-*]+$/.test(upper.version)
      ? { lower: upper, upper: { version: `${upper.version}A`, inclusive: false } }
      : undefined,
  // A control file puts each comparison in brackets: (>= 1.2), (<< 1.4).
  parseRange: (text) => readComparisons(debian, text.replace(/\(([<>=][^()]*)\)/g, '$1')),
};
