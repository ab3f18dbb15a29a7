import { judge } from '../answer/judge';
import type { Statement } from '../model';
import { withPlainBounds } from '../plain-bounds';
import { SCHEMES } from '../versions/schemes/all';
import { allOf, comparison } from '../versions/schemes/ranges';
import type { Bound, Range, Scheme } from '../versions/schemes/scheme';
import { firstVersion, justBefore } from './bounds';

type Event = Partial<Record<'introduced' | 'fixed' | 'last_affected', string>>;

interface OsvRange {
  type: 'SEMVER' | 'ECOSYSTEM';
  events: Event[];
}

/** For ecosystems whose order this site does not know. They all agree about plain numbers. */
const PLAIN_NUMBERS: Scheme = { ...SCHEMES.maven, isValid: (version) => /^\d+(?:\.\d+)*$/.test(version) };

const flip = ({ version, inclusive }: Bound): Bound => ({ version, inclusive: !inclusive });

/** The versions on either side of a range. */
function around({ lower, upper }: Range): Range[] {
  return [...(lower ? [{ upper: flip(lower) }] : []), ...(upper ? [{ lower: flip(upper) }] : [])];
}

function endOf(
  { version, inclusive }: Bound,
  row: Statement,
  rows: Statement[],
  scheme: Scheme,
): Event | undefined {
  if (inclusive) return { last_affected: version };
  const isFix = row.fixes.some((fix) => scheme.compare(fix, version) === 0);
  if (isFix || judge(rows, version, SCHEMES).kind === 'not-affected') return { fixed: version };
  const last = justBefore(version, row.scheme, scheme);
  return last ? { last_affected: last } : undefined;
}

/** A row's affected versions as OSV ranges, given all the rows of its package. A range that OSV cannot state is left out. */
export function osvRanges(row: Statement, rows: Statement[]): { ranges: OsvRange[]; isWhole: boolean } {
  if (row.status !== 'affected') return { ranges: [], isWhole: row.status === 'not-affected' };
  const scheme = row.scheme === 'vendor' ? PLAIN_NUMBERS : SCHEMES[row.scheme];
  const plain = (range: Range): Range => withPlainBounds(range, row.scheme);
  const isOrdered = ({ lower, upper }: Range): boolean =>
    [lower, upper].every((bound) => !bound || scheme.isValid(bound.version));

  const isOpenEnded = row.otherVersions === 'affected';
  const fixed = isOpenEnded ? row.fixes.flatMap((fix) => comparison('=', fix)) : [];
  const spared = [...row.unaffectedRanges.map(plain), ...fixed];
  const isEverythingElse = isOpenEnded && spared.every(isOrdered);
  const stated = isEverythingElse ? [{}] : row.ranges.map(plain);
  const runs = allOf(scheme, [stated.filter(isOrdered), ...spared.filter(isOrdered).map(around)]) ?? [];

  const ranges = runs.flatMap(({ lower, upper }): OsvRange[] => {
    const introduced = firstVersion(lower, row.scheme);
    const end = upper && endOf(upper, row, rows, scheme);
    if (!introduced || (upper && !end)) return [];
    const events: Event[] = [{ introduced }, ...(end ? [end] : [])];
    return row.scheme === 'semver'
      ? [{ type: 'SEMVER', events: events.map(withoutLeadingV) }]
      : [{ type: 'ECOSYSTEM', events }];
  });
  const isWhole =
    ranges.length === runs.length && stated.every(isOrdered) && isOpenEnded === isEverythingElse;
  return { ranges, isWhole };
}

function withoutLeadingV(event: Event): Event {
  return Object.fromEntries(
    Object.entries(event).map(([name, version]) => [name, version.replace(/^v/i, '')]),
  );
}
