/** A record describes versions by claims that may overlap. This settles them into stretches that do not. */
import { cutAtFixes, isHotfix } from '../../versions/backports';
import { exactly, joined, partition, sorted, type Piece } from '../../versions/intervals';
import { isLine, numbersOf, wholeLine } from '../../versions/lines';
import { readVersions } from '../../versions/read';
import type { Range, Scheme } from '../../versions/schemes/scheme';

/** `unknown` is what a record says that it does not know, and `silent` is what it does not mention. */
export type Status = 'affected' | 'unaffected' | 'unknown' | 'silent';

export interface Claim {
  range: Range;
  status: Status;
}

/** One list of a product's versions. The first claim that holds a version decides it. */
export interface Listing {
  claims: Claim[];
  otherwise: Status;
  /** Versions that are given as fixes. One counts only if no claim calls it affected or unknown. */
  fixes: string[];
  condition: string | null;
}

/** Where listings differ, the earliest of these wins. */
const PRECEDENCE: Status[] = ['affected', 'unknown', 'unaffected', 'silent'];

export function isBound(version: string, scheme: Scheme): boolean {
  return isLine(version) || (/^v?\d/i.test(version) && scheme.isValid(version));
}

/** The ranges in a text such as `>= 1.0, < 1.4` or `7.0.1 and older versions`. None if it cannot be read. */
export function rangesIn(text: string, scheme: Scheme): Range[] {
  const cell = text.replace(/(?<=\b(?:and|or) [a-z]+) (?:versions?|releases?)\b/gi, '');
  const { status, ranges } = readVersions({ affected: cell, fixed: '', unaffected: '' }, scheme);
  return status === 'affected' ? ranges : [];
}

export const affected = (range: Range): Claim => ({ range, status: 'affected' });

export const below = (version: string): Range => ({ upper: { version, inclusive: false } });

/** The versions before the newest fix that have none of them: 12.7 and 13.6 give `< 12.7` and `>= 13.0, < 13.6`. */
export function beforeFixes(fixes: string[], scheme: Scheme): Range[] {
  // 1.2.3 and 1.2.9 are on one line, where only the later can be the fix.
  const lineOf = (fix = ''): string | undefined => /^([\d.]+)\.\d+$/.exec(fix)?.[1];
  const inOrder = sorted(fixes, scheme).filter(
    (fix, index, all) => !lineOf(fix) || lineOf(fix) !== lineOf(all[index + 1]),
  );
  const newest = inOrder.at(-1);
  return newest ? cutAtFixes(below(newest), inOrder, '', scheme) : [];
}

/** A fix and the later versions of its own line: 2.4.5 to the end of 2.4. A hotfix mends only its own release. */
function lineFrom(fix: string, scheme: Scheme): Range {
  const reach = scheme.reachOf?.(fix);
  if (reach && isHotfix(fix)) return reach.patches;
  const line = reach?.line ?? numbersOf(fix).slice(0, -1);
  return line.length > 0 ? { ...exactly(fix), upper: wholeLine(line).upper } : exactly(fix);
}

function statusIn({ claims, otherwise }: Listing, { against }: Piece): Status {
  const decider = claims.find(({ range }) => against(range) === 'inside');
  if (decider?.status === 'affected') return 'affected';
  const isUnsure = claims.some(({ range, status }) => status !== 'unaffected' && against(range) === 'unsure');
  return isUnsure ? 'unknown' : (decider?.status ?? otherwise);
}

export interface Settled {
  /** From the oldest version to the newest, with no gap. */
  stretches: Claim[];
  /** Affected ranges that cannot be put in order with the rest, such as a FIPS edition's. */
  apart: Range[];
}

/** What the listings say together. No version in one of the `doubts` is left unaffected. */
export function settle(listings: Listing[], doubts: Range[], scheme: Scheme): Settled {
  const claims = listings.flatMap((listing) => listing.claims);
  const fixes = sorted([...new Set(listings.flatMap((listing) => listing.fixes))], scheme).map((fix) => ({
    itself: exactly(fix),
    line: lineFrom(fix, scheme),
  }));
  const ranges = [
    ...claims.map(({ range }) => range),
    ...doubts,
    ...fixes.flatMap(({ itself, line }) => [itself, line]),
  ];
  const pieces = partition(ranges, scheme);
  const stretches: Claim[] = [];
  let fixedLine: Range | undefined;
  let isPastAffected = false;
  for (const piece of pieces) {
    const stated = listings.map((listing) => statusIn(listing, piece));
    if (doubts.some((range) => ['inside', 'unsure'].includes(piece.against(range)))) stated.push('unknown');
    const status = PRECEDENCE.find((each) => stated.includes(each)) ?? 'silent';
    // Where the record is silent, a fix holds for the rest of its line, or until the record speaks again.
    const fix = isPastAffected
      ? fixes.findLast(({ itself }) => piece.against(itself) === 'inside')
      : undefined;
    if (status === 'silent') fixedLine = fix?.line ?? fixedLine;
    else fixedLine = status === 'unaffected' ? fix?.line : undefined;
    isPastAffected ||= status === 'affected';
    const isFixed = status === 'silent' && fixedLine && piece.against(fixedLine) === 'inside';
    stretches.push({ range: piece.range, status: isFixed ? 'unaffected' : status });
  }
  return {
    stretches: joined(stretches, (a, b) => a.status === b.status),
    apart: claims.flatMap(({ range, status }) =>
      status === 'affected' && pieces.some(({ against }) => against(range) === 'unsure') ? range : [],
    ),
  };
}
