import { judge } from '../../advisory/answer/judge';
import type { SchemeName, Statement } from '../../advisory/model';
import { withPlainBounds } from '../../advisory/plain-bounds';
import { SCHEMES } from '../../versions/schemes/all';
import { allOf, comparison } from '../../versions/schemes/ranges';
import type { Bound, Range, Scheme } from '../../versions/schemes/scheme';

type Event = Partial<Record<'introduced' | 'fixed' | 'last_affected' | 'limit', string>>;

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

/** OSV's ranges include their start. Only semver has a next version to start from. */
function firstVersion(lower: Bound | undefined, name: SchemeName): string | undefined {
  if (!lower || lower.inclusive) return lower?.version ?? '0';
  if (name !== 'semver') return undefined;
  const version = lower.version.replace(/\+.*/, '');
  return version.includes('-')
    ? `${version}.0`
    : version.replace(/\d+$/, (patch) => `${BigInt(patch) + 1n}-0`);
}

/** `fixed` tells a scanner's user to move there, so a range that stops where nothing is known to be safe has a `limit`. */
function endOf({ version, inclusive }: Bound, row: Statement, rows: Statement[], scheme: Scheme): Event {
  if (inclusive) return { last_affected: version };
  const isFix = row.fixes.some((fix) => scheme.compare(fix, version) === 0);
  return isFix || judge(rows, version, SCHEMES).kind === 'not-affected'
    ? { fixed: version }
    : { limit: version };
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
    if (!introduced) return [];
    const events: Event[] = [{ introduced }, ...(upper ? [endOf(upper, row, rows, scheme)] : [])];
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
