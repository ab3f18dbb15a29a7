import { locate, parseRanges } from '../versions/range';
import { parseVersion } from '../versions/version';
import { describe, entryOf, statusOf, type VersionEntry } from './entry';
import { objectsOf, type Fields } from './json';
import { mapEntry, type Mapped } from './ranges';
import { isPlaceholder, shortList, unique } from './text';

/** What one record says of one product. */
export interface Claims {
  ranges: Mapped[];
  /** What could not be mapped, in the record's words. */
  words: string[];
  /** Why versions outside `ranges` may be affected too. */
  doubts: string[];
}

const KEPT = 'It is kept as text marked "(unconfirmed)". Rewrite it from the vendor’s advisory.';
const BY_DEFAULT = 'The record calls every unlisted version affected.';

/** The ranges that take in a version said to be clear of the flaw, and the ranges which say so. */
function clashing(ranges: Mapped[], unaffected: VersionEntry[]): Set<Mapped> {
  const clear = [
    ...ranges.map((source) => ({ source, version: parseVersion(source.fixed) })),
    ...unaffected.map(({ version }) => ({ source: null, version: parseVersion(version) })),
  ].filter(({ version }) => version);
  const found = new Set<Mapped>();
  for (const mapped of ranges) {
    const [range] = parseRanges(mapped.affected) ?? [];
    for (const { source, version } of clear) {
      if (range && version && locate(version, range) === 'inside') found.add(mapped).add(source ?? mapped);
    }
  }
  return found;
}

function isSilent({ versions, defaultStatus }: Fields): boolean {
  return objectsOf(versions).length === 0 && statusOf(defaultStatus) !== 'unaffected';
}

/** Reads all of a record's items for one product, and at most `limit` of their versions. */
export function claimsOf(items: Fields[], limit: number, say: (text: string) => void): Claims {
  const all = unique(items.flatMap(({ versions }) => objectsOf(versions).map(entryOf)));
  const entries = all.slice(0, limit);
  const unaffected = entries.filter(({ status, changes }) => status === 'unaffected' && changes.length === 0);
  const defaults = items.flatMap(({ defaultStatus }) => (defaultStatus ? [statusOf(defaultStatus)] : []));
  const isAffectedByDefault = defaults.includes('affected');
  if (isAffectedByDefault && all.length === 0) {
    return { ranges: [{ affected: 'all versions', fixed: '' }], words: [], doubts: [] };
  }
  const words: string[] = [];
  const keep = (text: string, why: string): [] => {
    words.push(text);
    say(`${why} ${KEPT}`);
    return [];
  };
  const listed = entries.filter((entry) => !unaffected.includes(entry));
  const mapped = listed.flatMap((entry) => {
    const result = isAffectedByDefault ? { why: BY_DEFAULT } : mapEntry(entry);
    return Array.isArray(result) ? result : keep(describe(entry), result.why);
  });
  if (isAffectedByDefault) keep('Every version not listed as unaffected', BY_DEFAULT);
  else if (items.some(isSilent)) keep('Versions not stated', 'The record gives no versions.');
  if (unaffected.length > 0) {
    say(`Listed as unaffected, and not put in a row: ${shortList(unaffected.map(describe), 12, '; ')}.`);
  }

  const clashes = clashing(mapped, unaffected);
  for (const { affected } of clashes)
    keep(affected, 'A range takes in a version that the record calls fixed or unaffected.');
  const ranges = unique(mapped.filter((range) => !clashes.has(range)));
  const hasFix = ranges.some(({ fixed }) => fixed);
  const lacksStart = listed.some(({ version, end }) => end && isPlaceholder(version));
  const doubts = [
    all.length > entries.length ? `Only ${entries.length} of ${all.length} version entries fit.` : '',
    hasFix && defaults.includes('unknown') ? 'The record calls the status of unlisted versions unknown.' : '',
    hasFix && lacksStart ? 'A range has no stated start, so it may speak for one release line only.' : '',
  ];
  return { ranges, words: unique(words), doubts: doubts.filter(Boolean) };
}
