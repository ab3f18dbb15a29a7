/** The one place that decides which versions are affected. The checker, the exports and the review all read its segments. */
import { groupsOf } from '../../text/groups-of';
import { joined, mayOverlap, locate, partition, type Piece } from '../../versions/intervals';
import type { Range, Scheme } from '../../versions/schemes/scheme';
import type { Verdict } from '../answer/types';
import { cannotTell, notAffected } from '../answer/verdicts';
import type { Statement } from '../model';
import { affectedVerdict, isAhead, rowsAffecting } from './affected';
import { groundsOf, type Grounds } from './grounds';
import { outsideVerdict } from './outside';

/** A stretch of versions that all get one verdict. */
export interface Segment {
  range: Range;
  verdict: Verdict;
  /** The rows that call it affected. */
  rows: Statement[];
}

export const isUnaffected = ({ verdict }: Segment): boolean => verdict.kind === 'not-affected';

/** `affected: none`, with no versions named beside it. */
export function isWhollyUnaffected({ status, unaffectedRanges, otherVersions }: Statement): boolean {
  const others = otherVersions ?? (unaffectedRanges.length === 0 ? 'unaffected' : 'unknown');
  return status === 'not-affected' && others === 'unaffected';
}

/** The verdict of rows that name no version, which holds whatever a reader types. */
export function verdictWithoutVersions(all: Statement[]): Verdict | undefined {
  const rows = all.filter((row) => !isWhollyUnaffected(row));
  if (rows[0])
    return rows.every(({ status }) => status === 'unread')
      ? cannotTell('unread-row', rows[0].affected)
      : undefined;
  if (!all[0]) return cannotTell('not-listed');
  const isConditional = all.every(({ condition }) => condition !== null);
  return isConditional
    ? cannotTell('only-on-condition', all[0].condition ?? '')
    : notAffected('product-unaffected');
}

/** Where rows disagree, affected wins, and then doubt. */
function segmentOf({ range, against }: Piece, grounds: Grounds): Segment {
  const rows = rowsAffecting(against, grounds);
  const isNewer = (fix: string): boolean => isAhead(fix, against, grounds);
  if (rows.length > 0) return { range, rows, verdict: affectedVerdict(isNewer, rows, grounds) };
  const unread = grounds.rows.find(({ status }) => status === 'unread');
  if (unread) return { range, rows, verdict: cannotTell('unread-row', unread.affected) };
  const unsure = grounds.spans.find((span) => against(span.range) === 'unsure')?.range;
  if (unsure)
    return { range, rows, verdict: cannotTell('depends-on-build', (unsure.upper ?? unsure.lower)?.version) };
  return { range, rows, verdict: outsideVerdict(against, grounds) };
}

const isSameList = (a: Statement[], b: Statement[]): boolean =>
  a.length === b.length && a.every((row, index) => row === b[index]);

function segmentsOf(all: Statement[], scheme: Scheme): Segment[] {
  const verdict = all.every(({ ranges }) => ranges.length === 0) && verdictWithoutVersions(all);
  if (verdict) return [{ range: {}, verdict, rows: [] }];
  const grounds = groundsOf(
    all.filter((row) => !isWhollyUnaffected(row)),
    scheme,
  );
  const pieces = partition(grounds.ranges, scheme);
  const segments = joined(
    pieces.map((piece) => segmentOf(piece, grounds)),
    (a, b) => isSameList(a.rows, b.rows) && JSON.stringify(a.verdict) === JSON.stringify(b.verdict),
  );
  const apart = grounds.spans.filter(({ range }) =>
    pieces.some(({ against }) => against(range) === 'unsure'),
  );
  return [
    ...segments,
    ...apart.map(({ range, row }): Segment => {
      const isNewer = (fix: string): boolean => locate(fix, range, scheme) === 'above';
      return { range, rows: [row], verdict: affectedVerdict(isNewer, [row], grounds) };
    }),
  ];
}

/** An inventory asks about the same rows thousands of times. */
const resolved = new WeakMap<Statement, { rows: Statement[]; segments: Segment[] }[]>();

/**
 * What the rows for one flaw in one package say: segments from the oldest version to the newest, with no gap or overlap.
 * A range that cannot be ordered with the rest, such as a FIPS edition's, leaves the segments around it in doubt. It
 * then follows the list as a segment of its own, so that none of its versions is left out.
 */
export function resolve(rows: Statement[], scheme: Scheme): Segment[] {
  const [first] = rows;
  const known = (first && resolved.get(first)) ?? [];
  const segments = known.find((each) => isSameList(each.rows, rows))?.segments;
  if (segments) return segments;
  const entry = { rows, segments: segmentsOf(rows, scheme) };
  if (first) resolved.set(first, [...known, entry]);
  return entry.segments;
}

/** The segments in which a version, or any version of a range, may lie. A sure "affected" stands alone. */
export function segmentsAt(place: string | Range, segments: Segment[], scheme: Scheme): Segment[] {
  if (typeof place !== 'string') return segments.filter(({ range }) => mayOverlap(place, range, scheme));
  const positions = segments.map(({ range }) => locate(place, range, scheme));
  const sure = segments.find(({ rows }, index) => rows.length > 0 && positions[index] === 'inside');
  return sure
    ? [sure]
    : segments.filter((_, index) => positions[index] === 'inside' || positions[index] === 'unsure');
}

/** The rows of each package. One name may stand for several, such as a package in Debian 11 and in Debian 12. */
export function byPackage(rows: Statement[]): [Statement, ...Statement[]][] {
  return groupsOf(rows, ({ product }) => product.purl);
}
