import type { VersionCells, VersionFacts } from '../advisory/model';
import { cutAtFixes, isEmpty, oneForEachLine } from './cut';
import { readFixed } from './fixed-cell';
import { orderingOf } from './ordering';
import type { Range, Scheme } from './schemes/scheme';
import { readRanges } from './spellings';
import { withoutNames } from './vendor/pasted';
import { tidy } from './vendor/version';

const NONE = /^(?:none|no versions?|not (?:affected|vulnerable|impacted)|unaffected)\.?$/i;
const ALL_OTHERS = /(?:^|[,;] ?(?:and )?| and )(?:all others?(?: versions| releases)?|everything else)\.?$/i;
const OTHERS_UNKNOWN = /(?:^|[,;] ?)(?:all )?other(?:s| versions)(?: are)? unknown\.?$/i;

/** What a row's cells mean, in an ecosystem's scheme or else the vendor's. The cells may repeat the product's `names`. */
export function readVersions(cells: VersionCells, scheme?: Scheme, names: string[] = []): VersionFacts {
  const ordering = orderingOf(scheme);
  const [affected = '', fixed = '', unaffected = ''] = [cells.affected, cells.fixed, cells.unaffected].map(
    (cell) => withoutNames(tidy(cell), names),
  );
  const { fixes, advice: read } = readFixed({ fixed, affected }, ordering);
  const advice = read && { ...read, text: cells.fixed };
  const rangesIn = (text: string): Range[] | null =>
    text === '' || NONE.test(text) ? [] : readRanges(text, ordering, fixes);

  const stated = rangesIn(affected.replace(ALL_OTHERS, ''));
  const unaffectedRanges = rangesIn(unaffected.replace(OTHERS_UNKNOWN, '').replace(ALL_OTHERS, ''));
  const facts = { fixes, advice, ranges: [], unaffectedRanges: unaffectedRanges ?? [] };
  // "All other versions" means nothing without the exceptions.
  if (!stated || affected === '' || (ALL_OTHERS.test(affected) && (!unaffectedRanges || unaffected === '')))
    return { ...facts, status: 'unread', otherVersions: null };

  const ranges = oneForEachLine(stated, fixes, ordering).flatMap((range) =>
    cutAtFixes(range, fixes, affected, ordering),
  );
  // A range that runs backwards was meant to hold some versions, so none may be called safe.
  if (ranges.some((range) => isEmpty(range, ordering)))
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
