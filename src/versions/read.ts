import type { VersionCells, VersionFacts } from './facts';
import { cutAtFixes, oneForEachLine } from './backports';
import { readFixed } from './fixed-cell';
import { isEmpty } from './intervals';
import { lineOf } from './lines';
import type { Range, Scheme } from './schemes/scheme';
import { readRanges } from './spellings';
import { withoutNames } from './vendor/pasted';
import { tidy } from './vendor/version';

const NONE = /^(?:none|no versions?|not (?:affected|vulnerable|impacted)|unaffected)\.?$/i;
const ALL_OTHERS = /(?:^|[,;] ?(?:and )?| and )(?:all others?(?: versions| releases)?|everything else)\.?$/i;
const OTHERS_UNKNOWN = /(?:^|[,;] ?)(?:all )?other(?:s| versions)(?: are)? unknown\.?$/i;
const UNDECIDED = /^(?:under (?:investigation|review)|investigating|unknown|not yet known|tb[acd])\b/i;

/** An affected range, with what later code needs to know of its spelling. */
function marked({ lower, upper }: Range, cell: string, scheme: Scheme): Range {
  // Semver completes "before 2.5" to 2.5.0, which is still the writer's word.
  const isImplied = upper && !lineOf(upper) && !cell.includes(upper.version.replace(/(?:\.0)+$/, ''));
  // A vendor's 1.0.2a is a release of its own, and so is "after 1.0.2". To pip, 1.0+cpu is not "> 1.0".
  const isExact =
    lower &&
    !lower.inclusive &&
    !lineOf(lower) &&
    lower.version !== upper?.version &&
    scheme.name === 'vendor';
  return {
    ...(lower && { lower: { ...lower, ...(isExact && { isExact }) } }),
    ...(upper && { upper: { ...upper, ...(isImplied && { isImplied }) } }),
  };
}

/** What a row's cells mean. The cells may repeat the product's `names`. */
export function readVersions(cells: VersionCells, scheme: Scheme, names: string[] = []): VersionFacts {
  const [affected = '', fixed = '', unaffected = ''] = [cells.affected, cells.fixed, cells.unaffected].map(
    (cell) => withoutNames(tidy(cell), names),
  );
  const { fixes, advice: read } = readFixed({ fixed, affected }, scheme);
  const advice = read && { ...read, text: cells.fixed };
  const rangesIn = (text: string): Range[] | null =>
    text === '' || NONE.test(text) ? [] : readRanges(text, scheme, fixes);

  const stated = rangesIn(affected.replace(ALL_OTHERS, ''));
  const unaffectedRanges = rangesIn(unaffected.replace(OTHERS_UNKNOWN, '').replace(ALL_OTHERS, ''));
  const facts = { fixes, advice, ranges: [], unaffectedRanges: unaffectedRanges ?? [] };
  // "All other versions" means nothing without the exceptions.
  if (!stated || affected === '' || (ALL_OTHERS.test(affected) && (!unaffectedRanges || unaffected === '')))
    return {
      ...facts,
      status: 'unread',
      otherVersions: null,
      ...(UNDECIDED.test(affected) && { isUndecided: true }),
    };

  const ranges = oneForEachLine(
    stated.map((range) => marked(range, affected, scheme)),
    fixes,
    scheme,
  ).flatMap((range) => cutAtFixes(range, fixes, affected, scheme));
  // A range that runs backwards was meant to hold some versions, so none may be called safe.
  if (ranges.some((range) => isEmpty(range, scheme)))
    return { ...facts, status: 'unread', ranges, otherVersions: null };

  const otherVersions = othersOf(affected, unaffected);
  const status = stated.length === 0 && otherVersions !== 'affected' ? 'not-affected' : 'affected';
  return { ...facts, status, ranges, otherVersions };
}

function othersOf(affected: string, unaffected: string): VersionFacts['otherVersions'] {
  if (ALL_OTHERS.test(affected)) return 'affected';
  if (OTHERS_UNKNOWN.test(unaffected)) return 'unknown';
  return ALL_OTHERS.test(unaffected) ? 'unaffected' : null;
}

/** Whether a row's `unaffected` cell, if it has one, was understood. */
export function isUnaffectedRead({ unaffected, unaffectedRanges }: VersionCells & VersionFacts): boolean {
  const versions = tidy(unaffected).replace(OTHERS_UNKNOWN, '').replace(ALL_OTHERS, '');
  return versions === '' || NONE.test(versions) || unaffectedRanges.length > 0;
}
