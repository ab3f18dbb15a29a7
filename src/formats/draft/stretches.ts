/** Records describe versions by lists of claims that may overlap. This settles them into stretches that do not. */
import type { Range } from '../../versions/schemes/scheme';
import { cutsOf, rangeBetween, type Cut, type Order } from './order';

export type Status = 'affected' | 'unaffected' | 'unknown';

export interface Claim {
  range: Range;
  /** `silent` is what a record leaves unsaid, where `unknown` is what it says that it does not know. */
  status: Status | 'silent';
  /** Fixes that the record names apart from the range's end. */
  fixes?: string[];
}

/** One account of a product's versions. The first claim that holds a version decides it. */
export interface Listing {
  claims: Claim[];
  otherwise: Claim['status'];
  /** The record itself shows that its ranges end at fixes, even where `otherwise` has been made silent. */
  endsAtFixes?: boolean;
}

export interface Stretch {
  range: Range;
  status: Claim['status'];
  fixes: string[];
}

interface Settled {
  /** From the oldest version to the newest, with no gap. */
  stretches: Stretch[];
  /** The claims that cannot be put in order with the rest. */
  unplaced: Claim[];
}

/** Where listings differ, the earliest of these wins, so that a doubt is never overruled by a clearance. */
const PRECEDENCE = ['affected', 'unknown', 'unaffected', 'silent'] as const;

/** Where a cut is, or belongs, in a sorted list. Null if it has no sure place. */
function find(cuts: Cut[], cut: Cut, order: Order): { index: number; isThere: boolean } | null {
  let [low, high] = [0, cuts.length];
  while (low < high) {
    const index = (low + high) >> 1;
    const side = order.compare(cut, cuts[index] ?? cut);
    if (side === null) return null;
    if (side === 0) return { index, isThere: true };
    [low, high] = side < 0 ? [low, index] : [index + 1, high];
  }
  return { index: low, isThere: false };
}

/** The claim of a listing that decides each gap between the cuts, if any does. */
function decidersOf(claims: Claim[], cuts: Cut[], order: Order, unplaced: Claim[]): (Claim | undefined)[] {
  const deciders = new Array<Claim | undefined>(cuts.length + 1);
  for (const claim of claims.toReversed()) {
    const { start, end } = cutsOf(claim.range);
    const [from, to] = [start, end].map((cut) => cut && find(cuts, cut, order));
    if ([from, to].some((place) => place !== undefined && !place?.isThere)) unplaced.unshift(claim);
    else deciders.fill(claim, from ? from.index + 1 : 0, to ? to.index + 1 : undefined);
  }
  return deciders;
}

export function settle(listings: Listing[], order: Order): Settled {
  const cuts: Cut[] = [];
  for (const { range } of listings.flatMap(({ claims }) => claims)) {
    for (const cut of Object.values(cutsOf(range))) {
      const place = cut && find(cuts, cut, order);
      if (place && !place.isThere) cuts.splice(place.index, 0, cut);
    }
  }
  const unplaced: Claim[] = [];
  const deciders = listings.map(({ claims }) => decidersOf(claims, cuts, order, unplaced));
  const stretches: Stretch[] = [];
  for (let gap = 0; gap <= cuts.length; gap++) {
    const statuses = listings.map(({ otherwise }, index) => deciders[index]?.[gap]?.status ?? otherwise);
    const status = PRECEDENCE.find((each) => statuses.includes(each)) ?? 'silent';
    const fixes = deciders.flatMap((own) => own[gap]?.fixes ?? []);
    const previous = stretches.at(-1)?.status === status ? stretches.pop() : undefined;
    const start = previous ? cutsOf(previous.range).start : cuts[gap - 1];
    stretches.push({
      range: rangeBetween(start, cuts[gap]),
      status,
      fixes: [...new Set([...(previous?.fixes ?? []), ...fixes])],
    });
  }
  return { stretches, unplaced };
}
