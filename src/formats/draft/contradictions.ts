import { groupsOf } from '../../text/groups-of';
import { inShort } from '../../text/in-short';
import { intersect } from '../../versions/intervals';
import { printRanges } from '../../versions/print';
import type { Range, Scheme } from '../../versions/schemes/scheme';
import type { Say } from './types';

/** Versions that may be affected, whatever a record's ranges say. */
export interface Doubt {
  range: Range;
  /** The other part of the record that says so, such as "its description". */
  source?: string;
}

/** Names the versions that each source's doubts have left `unknown`. */
export function sayContradictions(doubts: Doubt[], unknown: Range[], scheme: Scheme, say: Say): void {
  for (const same of groupsOf(doubts, ({ source }) => source)) {
    const [{ source }] = same;
    const disputed = source ? intersect([same.map(({ range }) => range), unknown], scheme) : [];
    if (disputed.length === 0) continue;
    const versions = disputed.map((range) => printRanges([range]));
    const what = `By ${source} these versions are affected, and by its ranges they are not: ${inShort(versions, 8, '; ')}`;
    say(
      `The record contradicts itself. ${what}. They get "Cannot tell" until you settle it.`,
      'contradiction',
    );
  }
}
