import type { Statement } from '../advisory/model';
import { numbersOf, orderingOf, sorted, type Ordering } from '../versions/ordering';
import { SCHEMES } from '../versions/schemes/all';

export interface Sample {
  version: string;
  /**
   * A row spells out a `named` version. One `beside` it is a step away in one of its parts, and a `gap` is nearer
   * still: 2.4.1 between 2.4 and 2.5, or a pre-release.
   */
  kind: 'named' | 'beside' | 'gap';
}

/** For rows that name no version, such as "all versions" and "none". */
const ANY_VERSION = '1.0.0';
/** Endings that make a version a little newer or older, in one scheme or another. The likeliest come first. */
const NEWER_ENDINGS = ['.1', '.0.1', '.post1', '.0', '+1', 'a'];
const OLDER_ENDINGS = ['-rc.1', '-alpha', '~rc1', '.dev0', '-0'];

/** The text with its last number or letter one up and one down: 1.1.1j and 1.1.1l for 1.1.1k. */
function besideLastPart(version: string): string[] {
  const [, start = '', digits, letter] = /^(.*?)(?:(\d+)|(?<=\d)([a-z]))$/i.exec(version) ?? [];
  return [-1, 1].flatMap((step) => {
    if (letter) {
      const next = String.fromCharCode(letter.charCodeAt(0) + step);
      return /[a-z]/i.test(next) ? start + next : [];
    }
    const number = Number(digits) + step;
    return digits && number >= 0
      ? start + String(number).padStart(digits.length * Number(digits[0] === '0'), '0')
      : [];
  });
}

/** The release itself with all its parts, and those one up and one down in each part. */
function besideRelease(version: string, length: number): string[] {
  const named = numbersOf(version);
  if (named.length === 0) return [];
  const epoch = /^\d+[:!]/.exec(version)?.[0] ?? '';
  const numbers = Array.from({ length }, (_, index) => named[index] ?? 0);
  const stepped = (place: number, step: number): number[] =>
    numbers.map((number, index) => (index < place ? number : index === place ? number + step : 0));
  return [
    numbers,
    ...[...numbers.keys()].reverse().flatMap((place) => [stepped(place, 1), stepped(place, -1)]),
  ]
    .filter((parts) => parts.every((part) => part >= 0))
    .map((parts) => epoch + parts.join('.'));
}

/** A version just before and just after each named one, where there is room short of the next sample. */
function inGaps(all: string[], named: Set<string>, ordering: Ordering): string[] {
  const isOlder = (a: string, b: string): boolean => (ordering.compare(a, b) ?? 0) < 0;
  const firstBetween = (candidates: string[], low?: string, high?: string): string[] => {
    const fits = (each: string): boolean =>
      ordering.isValid(each) && (!low || isOlder(low, each)) && (!high || isOlder(each, high));
    return [candidates.find(fits) ?? []].flat();
  };
  // Where releases go 1.1.1, 1.1.1a, 1.1.1b, a letter is the nearest step.
  const hasLetters = [...named].some((version) => /\d[a-z]{1,2}$/i.test(version));
  const newerEndings = hasLetters ? ['a', ...NEWER_ENDINGS] : NEWER_ENDINGS;
  return all.flatMap((version, index) => {
    if (!named.has(version)) return [];
    const older = all.slice(0, index).findLast((other) => isOlder(other, version));
    const newer = all.slice(index).find((other) => isOlder(version, other));
    const release = version.replace(/(?<=\d)[-.~]?[a-z].*$/i, '');
    const before = OLDER_ENDINGS.map((ending) => release + ending);
    const after = newerEndings.map((ending) => version + ending);
    return [...firstBetween(before, older, version), ...firstBetween(after, version, newer)];
  });
}

/** The versions to ask about, oldest first. An answer changes at a bound, so these lie on and around each one. */
export function sampleVersions(statements: Statement[]): Sample[] {
  const bounds = statements.flatMap(({ ranges, unaffectedRanges, fixes }) => [
    ...[...ranges, ...unaffectedRanges].flatMap(({ lower, upper }) =>
      [lower?.version ?? [], upper?.version ?? []].flat(),
    ),
    ...fixes,
  ]);
  const name = statements.find(({ scheme }) => scheme !== 'vendor')?.scheme ?? 'vendor';
  const named = new Set(bounds.filter((version) => !version.endsWith('.*')));
  // A whole line such as 12.* needs a part after its own, and semver always has three.
  const length = bounds.reduce(
    (most, version) => Math.max(most, numbersOf(version).length + Number(!named.has(version))),
    name === 'semver' ? 3 : 1,
  );
  const beside = [...new Set(bounds)].flatMap((version) => [
    ...besideRelease(version, length),
    ...besideLastPart(version),
  ]);
  const ordinary = new Set(bounds.length > 0 ? [...named, ...beside] : [ANY_VERSION]);
  const ordering = orderingOf(name === 'vendor' ? undefined : SCHEMES[name]);
  const inOrder = sorted([...ordinary], ordering);
  return sorted([...new Set([...inOrder, ...inGaps(inOrder, named, ordering)])], ordering).map((version) => ({
    version,
    kind: named.has(version) ? 'named' : ordinary.has(version) ? 'beside' : 'gap',
  }));
}
