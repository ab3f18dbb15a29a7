/** Sentences give ranges loosely. These read them as their writers meant, beside a product's `known` versions. */
import { partition } from 'es-toolkit';
import { cutAtFixes, oneForEachLine } from '../../versions/backports';
import { locate } from '../../versions/intervals';
import { isLine, isOnLine, numbersOf } from '../../versions/lines';
import type { Bound, Range, Scheme } from '../../versions/schemes/scheme';

/** 7.2 for 7.2.4. */
export const lineAround = (version: string): number[] => numbersOf(version).slice(0, -1);

export function isOrdered(version: string, known: string[], scheme: Scheme): boolean {
  return (
    scheme.isValid(version) && known.every((each) => isLine(each) || scheme.compare(version, each) !== null)
  );
}

/** "7.2.4 and below, 7.0.8 and below" is one range for each line, and a fix for an older line is outside both. */
export function byLine(ranges: Range[], fixes: string[], scheme: Scheme): Range[] {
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
export function respelt({ lower, upper }: Range, known: string[], scheme: Scheme): Range {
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
