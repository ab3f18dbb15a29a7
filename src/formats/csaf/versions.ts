import type { Statement } from '../../advisory/model';
import { readPurl } from '../../advisory/purl';
import { isUnaffected, isWhollyUnaffected, resolve, segmentsAt, type Segment } from '../../advisory/resolve';
import { intersect, joined } from '../../versions/intervals';
import { plainRange } from '../../versions/plain';
import { SCHEMES } from '../../versions/schemes/all';
import type { Range } from '../../versions/schemes/scheme';

/** Some versions of a product, and what one flaw means for them. */
export interface Versions {
  status: 'known_affected' | 'fixed' | 'known_not_affected' | 'under_investigation';
  /** The versions, as numbers or else only in words. */
  branch?: Branch;
  words?: string;
  condition?: string | null;
  /** What its row says to do about an affected leaf. */
  remedy?: Pick<Statement, 'fixes' | 'advice'>;
}

interface Branch {
  category: 'product_version' | 'product_version_range';
  name: string;
}

export const EVERY_VERSION = 'vers:all/*';

const oneVersion = (name: string): Branch => ({ category: 'product_version', name });

/** A package's range is `vers:pypi/>=4.2|<4.2.16`, and any other product's is the same without the scheme. */
function branchOf({ lower, upper }: Range, { product }: Statement): Branch {
  if (lower?.inclusive && lower.version === upper?.version) return oneVersion(lower.version);
  const from = lower && `>${lower.inclusive ? '=' : ''}${lower.version}`;
  const to = upper && `<${upper.inclusive ? '=' : ''}${upper.version}`;
  const purl = readPurl(product.purl);
  const bounds = [from, to].filter(Boolean).join('|');
  const name = purl?.ecosystem
    ? `vers:${purl.type}/${bounds.replace(/(?<=\d)!| /g, percentEncoded)}`
    : bounds;
  return { category: 'product_version_range', name: bounds ? name : EVERY_VERSION };
}

const percentEncoded = (character: string): string => `%${character.charCodeAt(0).toString(16)}`;

function affectedBranches({ lower, upper }: Range, row: Statement): Branch[] {
  const scheme = SCHEMES[row.scheme];
  // Tools that follow semver ignore "+security-01", and would read `<11.6.1+security-01` as leaving 11.6.1 out.
  const release = row.scheme === 'vendor' && upper?.inclusive === false && /^(.+)\+/.exec(upper.version)?.[1];
  const plain = plainRange({ lower, upper: release ? { version: release, inclusive: true } : upper }, scheme);
  // Python's 2.1 needs a range to hold 2.1+cpu, and most tools match only single versions.
  const isWidened =
    lower?.version === upper?.version &&
    plain.lower?.version === lower?.version &&
    plain.upper?.version !== upper?.version;
  return [...(isWidened && !release ? [branchOf({ lower, upper }, row)] : []), branchOf(plain, row)];
}

/** The affected segments that one row is the first to give, under its condition. */
function affectedVersions(row: Statement, segments: Segment[]): Versions[] {
  const { affected: words, condition, fixes, advice } = row;
  if (row.isUndecided) return [{ status: 'under_investigation', words }];
  if (row.status === 'unread')
    return [{ status: 'known_affected', condition, remedy: { fixes, advice }, words }];
  const own = segments.filter(({ rows }) => rows.find((each) => each.condition === condition) === row);
  return joined(own, (a, b) => a.verdict.moveTo === b.verdict.moveTo).flatMap(
    ({ range, verdict: { moveTo } }) =>
      affectedBranches(range, row).map((branch) => ({
        status: 'known_affected',
        condition,
        remedy: { fixes: moveTo ? [moveTo] : [], advice },
        branch,
      })),
  );
}

/** What a row calls unaffected in so many words, as far as the segments bear it out. What only follows from a fix is left unsaid. */
function unaffectedVersions(row: Statement, segments: Segment[]): Versions[] {
  const scheme = SCHEMES[row.scheme];
  const status = 'known_not_affected';
  if (isWhollyUnaffected(row))
    return row.condition || segments.every(isUnaffected)
      ? [{ status, branch: branchOf({}, row), condition: row.condition }]
      : [];

  const fixes = row.fixes.filter((fix) => segmentsAt(fix, segments, scheme).every(isUnaffected));
  const saysAllOthers = row.otherVersions === 'unaffected';
  const isWhole = saysAllOthers && segments.every(({ verdict }) => verdict.kind !== 'unknown');
  const stated = saysAllOthers && !isWhole ? [{}] : row.unaffectedRanges;
  const ranges = intersect([stated, segments.filter(isUnaffected).map(({ range }) => range)], scheme);
  return [
    ...fixes.map((fix): Versions => ({ status: 'fixed', branch: oneVersion(fix) })),
    ...ranges.map((range): Versions => ({ status, branch: branchOf(plainRange(range, scheme), row) })),
    ...(isWhole ? [{ status, words: 'all other versions' } as const] : []),
  ];
}

/** The segments of the rows for one flaw in one package, in the order of the rows. The affected versions come first. */
export function versionsOf(rows: [Statement, ...Statement[]]): Versions[] {
  const segments = resolve(rows, SCHEMES[rows[0].scheme]);
  return [affectedVersions, unaffectedVersions].flatMap((print) =>
    rows.flatMap((row) => print(row, segments)),
  );
}
