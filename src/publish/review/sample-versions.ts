import type { Statement } from '../../advisory/model';
import { numbersOf, orderingOf, sorted } from '../../advisory/versions/ordering';
import { SCHEMES } from '../../advisory/versions/schemes/all';

export interface Sample {
  version: string;
  /** A row spells it out. Any other sample is a version just beside such a one. */
  isNamed: boolean;
}

/** For rows that name no version, such as "all versions" and "none". */
const ANY_VERSION = '1.0.0';

/** The text with its last number or letter one up and one down: 1.1.1j and 1.1.1l for 1.1.1k. */
function besideLastPart(version: string): string[] {
  const [, start = '', digits, letter] = /^(.*?)(?:(\d+)|(?<=\d)([b-y]))$/i.exec(version) ?? [];
  return [-1, 1].flatMap((step) => {
    if (letter) return start + String.fromCharCode(letter.charCodeAt(0) + step);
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

/** The versions to ask about, oldest first. An answer can change only at a bound, so these show every change. */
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
  const all = bounds.length > 0 ? [...new Set([...named, ...beside])] : [ANY_VERSION];
  const ordering = orderingOf(name === 'vendor' ? undefined : SCHEMES[name]);
  return sorted(all, ordering).map((version) => ({ version, isNamed: named.has(version) }));
}
