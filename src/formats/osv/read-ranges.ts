import { chunk } from 'es-toolkit';
import { intersect, sorted } from '../../versions/intervals';
import type { Range, Scheme } from '../../versions/schemes/scheme';
import { below, isBound, rangesIn, type Claim } from '../draft/claims';
import { fieldsOf, objectsOf, type Fields } from '../draft/json';
import { oneLine } from '../draft/text';
import type { Say } from '../draft/types';

interface Event {
  kind: string;
  version: string;
}

/** The order of events at one version: 2.0 may end one range, start the next, and be the last of that one. */
const KINDS = ['fixed', 'introduced', 'last_affected'];

const opens = ({ kind }: Event): boolean => kind === 'introduced';
const isFirst = (event: Event): boolean => opens(event) && event.version === '0';
const versionsOf = (events: Event[], kind: string): string[] =>
  events.flatMap((event) => (event.kind === kind ? event.version : []));

/** The affected parts of one range, by the OSV schema's algorithm. Null if its events cannot be read. */
function rangesOf(all: Event[], scheme: Scheme): Range[] | null {
  const events = all.filter(({ kind }) => kind !== 'limit');
  const isKnown = (event: Event): boolean =>
    KINDS.includes(event.kind) && (isFirst(event) || isBound(event.version, scheme));
  if (!events.some(opens) || !events.every(isKnown)) return null;
  const compare = (a: Event, b: Event): number => {
    if (isFirst(a) || isFirst(b)) return Number(isFirst(b)) - Number(isFirst(a));
    const order = scheme.compare(a.version, b.version) ?? NaN;
    return order === 0 ? KINDS.indexOf(a.kind) - KINDS.indexOf(b.kind) : order;
  };
  // Pairs that overlap would cancel each other once sorted, so events that already stand in pairs stay so.
  const isPaired = chunk(events, 2).every(
    ([from, to]) => from && opens(from) && (!to || (!opens(to) && compare(from, to) < 0)),
  );
  const inOrder = isPaired ? events : events.toSorted(compare);
  if (!isPaired && inOrder.some((event, index) => Number.isNaN(compare(inOrder[index - 1] ?? event, event))))
    return null;

  const ranges: Range[] = [];
  let start: Event | undefined;
  for (const event of [...inOrder, undefined]) {
    if (event && opens(event)) start ??= event;
    else if (start) {
      const lower = isFirst(start) ? undefined : { version: start.version, inclusive: true };
      ranges.push({ lower, upper: event && { version: event.version, inclusive: event.kind !== 'fixed' } });
      start = undefined;
    }
  }
  // Nothing from the highest limit on is in the range, but a limit is no fix. One of "*" limits nothing.
  const limits = versionsOf(all, 'limit');
  const limit = limits.every((each) => isBound(each, scheme)) && sorted(limits, scheme).at(-1);
  return limit ? intersect([ranges, [below(limit)]], scheme) : ranges;
}

/** What the ranges of one item of `affected` claim. Commits are passed over. */
export function readRanges(
  item: Fields,
  scheme: Scheme,
  say: Say,
): { claims: Claim[]; fixes: string[]; unread: string[] } {
  const lastKnown = oneLine(fieldsOf(item.database_specific).last_known_affected_version_range, 120);
  const known = rangesIn(lastKnown, scheme);
  const read = { claims: [] as Claim[], fixes: [] as string[], unread: [] as string[] };
  for (const { events: given } of objectsOf(item.ranges).filter(({ type }) => type !== 'GIT')) {
    const events = objectsOf(given)
      .flatMap(Object.entries)
      .map(([kind, version]) => ({ kind: oneLine(kind, 20), version: oneLine(version, 120) }));
    const ranges = rangesOf(events, scheme);
    if (ranges) read.fixes.push(...versionsOf(events, 'fixed'));
    else
      read.unread.push(
        events.map(({ kind, version }) => `${kind} ${version}`).join(', ') || 'Versions not stated',
      );
    for (const range of ranges ?? []) {
      // GitHub leaves a range open where it knows no fix, and says beside it how far the flaw is known to go.
      const isBounded = !range.upper && known.length > 0;
      if (isBounded)
        say(
          `It is known to be affected only as far as "${lastKnown}". Later versions get "Cannot tell".`,
          'answer',
        );
      const affected = isBounded ? intersect([[range], known], scheme) : [range];
      read.claims.push(...affected.map((each): Claim => ({ range: each, status: 'affected' })));
      if (isBounded) read.claims.push({ range, status: 'unknown' });
    }
  }
  return read;
}
