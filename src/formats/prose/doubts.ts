/** Holds one product's ranges against what the record's sentences say of it. */
import { partition } from 'es-toolkit';
import { cutAtFixes, oneForEachLine } from '../../versions/backports';
import { locate, sorted } from '../../versions/intervals';
import { isLine, isOfSameSeries, isOnLine, numbersOf } from '../../versions/lines';
import type { Bound, Range, Scheme } from '../../versions/schemes/scheme';
import { isBound, rangesIn, type Listing } from '../draft/claims';
import type { Doubt } from '../draft/rows';
import type { Mention } from './mentions';

export interface Prose {
  /** The ranges that the description calls affected. */
  ranges: Range[];
  fixes: string[];
  doubts: Doubt[];
}

const boundsIn = ({ lower, upper }: Range): string[] =>
  [lower, upper].flatMap((bound) => bound?.version ?? []);
const lineAround = (version: string): number[] => numbersOf(version).slice(0, -1);

function isOrdered(version: string, known: string[], scheme: Scheme): boolean {
  return (
    scheme.isValid(version) && known.every((each) => isLine(each) || scheme.compare(version, each) !== null)
  );
}

/** "7.2.4 and below, 7.0.8 and below" is one range for each line, and a fix for an older line is outside both. */
function byLine(ranges: Range[], fixes: string[], scheme: Scheme): Range[] {
  const end = ({ upper }: Range): string => upper?.version ?? '';
  const [startless, others] = partition(ranges, ({ lower, upper }) => !lower && !!upper);
  startless.sort((a, b) => scheme.compare(end(a), end(b)) ?? 0);
  const own = oneForEachLine(startless, startless.map(end), scheme).flatMap((range) => {
    const backports = fixes.filter(
      (fix) => !isOnLine(fix, lineAround(end(range))) && locate(fix, range, scheme) === 'inside',
    );
    const later = fixes.find((fix) => locate(fix, range, scheme) === 'above');
    return later ? cutAtFixes(range, [...backports, later], '', scheme) : range;
  });
  return [...own, ...others];
}

/**
 * Spells a range as the record's own are spelt. Beside 7.2.4 the line 7.2 starts at 7.2.0, so that its pre-releases are no
 * contradiction. Beside 7.2R4, which has no order with 7.2.0, it stays a line.
 */
function respelt({ lower, upper }: Range, known: string[], scheme: Scheme): Range {
  const spell = (bound: Bound | undefined, endings: string[]): Bound | undefined => {
    const [, numbers, star] = /^(\d+(?:\.\d+)*)(\.\*)?$/.exec(bound?.version ?? '') ?? [];
    if (!numbers || !bound?.inclusive) return bound;
    const version = (star ? endings : [''])
      .map((ending) => numbers + ending)
      .find((each) => isOrdered(each, known, scheme));
    return { version: version ?? `${numbers}.*`, inclusive: true };
  };
  return { lower: spell(lower, ['.0', '.0.0']), upper: spell(upper, []) };
}

/** A fix at 7.0.14 implies that 7.0.13 is affected. If no range says so, the line up to the fix is in doubt. */
function doubtBefore(fix: string, listings: Listing[], scheme: Scheme): Doubt[] {
  const [line, last = 0] = [lineAround(fix).join('.'), numbersOf(fix).at(-1)];
  if (!/^\d+(?:\.\d+)+$/.test(fix) || last === 0) return [];
  const isImplied = listings.some(
    ({ claims, otherwise, fixes }) =>
      otherwise === 'affected' ||
      fixes.includes(fix) ||
      claims.some(
        ({ range, status }) =>
          status === 'affected' && locate(`${line}.${last - 1}`, range, scheme) === 'inside',
      ),
  );
  const range = {
    lower: { version: `${line}.0`, inclusive: true },
    upper: { version: fix, inclusive: false },
  };
  return isImplied ? [] : [{ range, source: `the fix that it names, ${fix},` }];
}

/** `isOnly` says that the record has no other product to which a version with no name beside it could belong. */
export function proseOf(given: Mention[], isOnly: boolean, listings: Listing[], scheme: Scheme): Prose {
  // A description gives the upstream project's versions, and a distribution backports its fixes to older ones.
  const mentions = scheme.name === 'rpm' || scheme.name === 'debian' ? [] : given;
  const known = listings.flatMap(({ claims }) => claims.flatMap(({ range }) => boundsIn(range)));
  const hasShape = (version: string): boolean =>
    known.some((each) => numbersOf(each).length === numbersOf(version).length);
  // "Up to 4096 bytes" names no version, unless the product's are plain numbers too.
  const isVersion = (version: string): boolean =>
    (version.includes('.') || hasShape(version)) && isOfSameSeries(version, known);
  const rangesOf = (kind: Mention['kind']): Range[] =>
    mentions
      .filter(
        (mention) =>
          mention.kind === kind && (mention.versions.match(/\d[\w.*]*/g) ?? []).slice(0, 1).every(isVersion),
      )
      .flatMap(({ versions }) => rangesIn(versions, scheme));

  const named = mentions.flatMap(({ kind, versions: fix, products }) => {
    const isOwn =
      products.length > 0 ||
      isOnly ||
      known.some((bound) => isOnLine(bound, lineAround(fix)) && fix.includes('.'));
    return kind === 'fix' && isOwn && isBound(fix, scheme) && !fix.endsWith('*') && isVersion(fix) ? fix : [];
  });
  const fixes = sorted(named, scheme);
  const ranges = byLine(rangesOf('range'), fixes, scheme).map((range) => respelt(range, known, scheme));
  const ends = [
    ...fixes,
    ...listings.flatMap((listing) => listing.fixes),
    ...ranges.flatMap(({ upper }) => (upper?.inclusive === false ? upper.version : [])),
  ];
  const singles = rangesOf('version').filter(
    (range) =>
      boundsIn(range).every((each) => isOrdered(each, known, scheme)) &&
      !ends.some((end) => locate(end, range, scheme) === 'inside'),
  );
  return {
    ranges,
    fixes,
    doubts: [
      ...[...ranges, ...singles].map((range) => ({ range, source: 'its description' })),
      ...fixes.flatMap((fix) => doubtBefore(fix, listings, scheme)),
    ],
  };
}
