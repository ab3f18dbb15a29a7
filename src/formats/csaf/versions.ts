import { judge } from '../../advisory/answer/judge';
import type { SchemeName, Statement } from '../../advisory/model';
import { withPlainBounds } from '../../advisory/plain-bounds';
import { orderingOf } from '../../versions/ordering';
import { SCHEMES } from '../../versions/schemes/all';
import type { Range } from '../../versions/schemes/scheme';

/** Some versions of a product, and what one flaw means for them. */
export interface Versions {
  status: 'known_affected' | 'fixed' | 'known_not_affected' | 'under_investigation';
  /** The versions, as numbers or else only in words. */
  branch?: { category: 'product_version' | 'product_version_range'; name: string };
  words?: string;
  condition?: string | null;
  /** What its row says to do about an affected leaf. */
  remedy?: Pick<Statement, 'fixes' | 'advice'>;
}

export const EVERY_VERSION = 'vers:all/*';
const UNDECIDED = /^(?:under (?:investigation|review)|investigating|unknown|not yet known|tb[acd])\b/i;

/** One version, or a range in CSAF's vers-like form: `>=12.2.3|<=12.2.14`. */
function branchOf(range: Range): Versions['branch'] {
  const { lower, upper } = withPlainBounds(range, 'vendor');
  if (lower && lower.version === upper?.version) return { category: 'product_version', name: lower.version };
  const from = lower && `>${lower.inclusive ? '=' : ''}${lower.version}`;
  const to = upper && `<${upper.inclusive ? '=' : ''}${upper.version}`;
  return { category: 'product_version_range', name: [from, to].filter(Boolean).join('|') || EVERY_VERSION };
}

/** Tools that follow semver ignore "+security-01", and would read `<11.6.1+security-01` as sparing 11.6.1. */
function withoutBuildAtEnd({ lower, upper }: Range): Range {
  const release = upper?.inclusive === false && /^(.+)\+/.exec(upper.version)?.[1];
  return { lower, upper: release ? { version: release, inclusive: true } : upper };
}

function affectedVersions({ status, ranges, fixes, advice, condition, ...row }: Statement): Versions[] {
  const affected = { status: 'known_affected', condition, remedy: { fixes, advice } } as const;
  if (status === 'unread' && UNDECIDED.test(row.affected))
    return [{ status: 'under_investigation', words: row.affected }];
  if (status === 'unread') return [{ ...affected, words: row.affected }];
  return [
    ...ranges.map((range) => {
      const own = fixes.filter((fix) => fix === range.upper?.version);
      const isEndTyped = row.affected.includes(range.upper?.version ?? '');
      const branch = branchOf(isEndTyped ? range : withoutBuildAtEnd(range));
      return { ...affected, branch, remedy: { fixes: own.length > 0 ? own : fixes, advice } };
    }),
    ...(row.otherVersions === 'affected' ? [{ ...affected, words: 'all other versions' }] : []),
  ];
}

/** Whether two ranges are known to share no version. */
function areApart(a: Range, b: Range, scheme: SchemeName): boolean {
  const { compare } = orderingOf(scheme === 'vendor' ? undefined : SCHEMES[scheme]);
  const isBefore = ({ upper }: Range, { lower }: Range): boolean => {
    if (!upper || !lower) return false;
    const order = compare(upper.version, lower.version) ?? 1;
    return order < 0 || (order === 0 && !(upper.inclusive && lower.inclusive));
  };
  const [first, second] = [withPlainBounds(a, scheme), withPlainBounds(b, scheme)];
  return isBefore(first, second) || isBefore(second, first);
}

/** What a row calls safe, less whatever the product's other rows dispute. */
function safeVersions(row: Statement, rows: Statement[]): Versions[] {
  const accused = rows.flatMap(({ ranges }) => ranges);
  const spared = { status: 'known_not_affected' } as const;
  const fixes = row.fixes.filter((fix) => {
    const { kind, reason } = judge(rows, fix, SCHEMES);
    return kind !== 'affected' && reason !== 'contradiction';
  });
  const ranges = row.unaffectedRanges.filter((range) =>
    accused.every((other) => areApart(range, other, row.scheme)),
  );
  const isWhollySpared =
    row.status === 'not-affected' &&
    row.unaffectedRanges.length === 0 &&
    row.otherVersions !== 'unknown' &&
    (row.condition || rows.every(({ status }) => status === 'not-affected'));
  return [
    ...fixes.map((name): Versions => ({ status: 'fixed', branch: { category: 'product_version', name } })),
    ...ranges.map((range) => ({ ...spared, branch: branchOf(range) })),
    ...(isWhollySpared ? [{ ...spared, branch: branchOf({}), condition: row.condition }] : []),
    ...(row.otherVersions === 'unaffected' ? [{ ...spared, words: 'all other versions' }] : []),
  ];
}

/** What the rows for one flaw in one product say. The affected versions come first. */
export function versionsOf(rows: Statement[]): Versions[] {
  return [...rows.flatMap(affectedVersions), ...rows.flatMap((row) => safeVersions(row, rows))];
}
