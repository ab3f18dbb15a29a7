/** Holds one product's ranges against what the record's sentences say of it. */
import { isEmpty, locate, sorted } from '../../versions/intervals';
import { isLine, isOfSameSeries, isOnLine, numbersOf } from '../../versions/lines';
import type { Range, Scheme } from '../../versions/schemes/scheme';
import { below, isBound, rangesIn, type Listing } from '../draft/claims';
import type { Doubt } from '../draft/contradictions';
import type { Mention } from './mentions';
import { byLine, isOrdered, lineAround, respelt } from './ranges';

export interface Prose {
  /** The ranges that the description calls affected. */
  ranges: Range[];
  fixes: string[];
  doubts: Doubt[];
}

const boundsIn = ({ lower, upper }: Range): string[] =>
  [lower, upper].flatMap((bound) => bound?.version ?? []);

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
  const named = mentions.flatMap(({ kind, versions: fix, products }) => {
    const isOwn =
      products.length > 0 ||
      isOnly ||
      known.some((bound) => isOnLine(bound, lineAround(fix)) && fix.includes('.'));
    return kind === 'fix' && isOwn && isBound(fix, scheme) && !fix.endsWith('*') && isVersion(fix) ? fix : [];
  });
  const fixes = sorted(named, scheme);
  // A fix that is named for this product outweighs a range that may be another's.
  const upToFix = (range: Range): Range => {
    const fix = fixes.findLast((each) => locate(each, range, scheme) === 'inside');
    return fix ? { ...range, ...below(fix) } : range;
  };
  const rangesOf = (kind: Mention['kind']): Range[] =>
    mentions.flatMap((each) => {
      const last = each.versions.match(/(?<=^|[<=] )\d[\w.*]*/g)?.at(-1);
      const own = each.kind === kind && (!last || isVersion(last)) ? rangesIn(each.versions, scheme) : [];
      return each.mayBeAnothers ? own.map(upToFix).filter((range) => !isEmpty(range, scheme)) : own;
    });
  // "Since 2.0" reaches to where the record's own ranges take over.
  const upToKnown = (range: Range): Range => {
    const next = sorted(known, scheme).find(
      (each) => !isLine(each) && locate(each, range, scheme) === 'above',
    );
    return { lower: range.lower, ...(next && below(next)) };
  };
  const ranges = byLine(rangesOf('range'), fixes, scheme).map((range) => respelt(range, known, scheme));
  const ends = [
    ...fixes,
    ...listings.flatMap((listing) => listing.fixes),
    ...ranges.flatMap(({ upper }) => (upper?.inclusive === false ? upper.version : [])),
  ];
  const singles = [...rangesOf('version'), ...rangesOf('start').map(upToKnown)].filter(
    (range) =>
      boundsIn(range).every((each) => isOrdered(each, known, scheme)) &&
      !ends.some((end) => scheme.compare(end, range.lower?.version ?? '') === 0),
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
