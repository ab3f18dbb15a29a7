import { sorted } from '../../versions/intervals';
import { numbersOf } from '../../versions/lines';
import { vendor } from '../../versions/vendor';
import { objectsOf, type Fields } from '../draft/json';
import type { Status } from '../draft/claims';
import { isPlaceholder, oneLine, unique } from '../draft/text';

/** One item of a product's `versions`: a version, or a range that starts at it. */
export interface Entry {
  version: string;
  /** Empty when there is no range. */
  end: string;
  includesEnd: boolean;
  status: Status;
  /** The record's `versionType`, in lower case. */
  type: string;
  changes: { at: string; status: Status }[];
  /** Fixes for older branches, where the record's end is a list of fixes. */
  backports?: string[];
  /** Whether it is read as it was most likely meant, and not as the schema would have it. */
  isGuessed?: boolean;
}

export function statusOf(value: unknown): Status {
  const status = oneLine(value).toLowerCase();
  return status === 'affected' || status === 'unaffected' ? status : 'unknown';
}

/** A JSON number is no version: 12.10 has already become 12.1. */
function boundOf(value: unknown): string {
  if (value === undefined || value === null) return '';
  return (typeof value === 'string' ? oneLine(value, 250) : '?').replace(
    /^(\d+(?:\.\d+)*)(?:(?:\.[x*])+|\*)$/i,
    '$1.*',
  );
}

/** Mends the ways in which numbering authorities are known to bend the format. */
function mended(entry: Entry): Entry {
  const { version, type } = entry;
  const end = entry.end.replace(entry.includesEnd ? /^<= ?/ : /^< ?/, '');
  // Records converted from CVE JSON 4 write an open end as the product's name and a star.
  if (/^[a-z][^*]*\*$/i.test(end) && numbersOf(end).length === 0) return { ...entry, end: '*' };
  if (!entry.includesEnd && /^\d[^\s,]*(?:, ?\d[^\s,]*)+$/.test(end)) {
    const fixes = sorted(end.split(/, ?/), vendor);
    // "24.2, less than 24.2R1-S2, 24.2R2" lists the fixes of one release.
    if (fixes.every((fix) => numbersOf(fix).join('.') === version))
      return { ...entry, end: fixes.at(-1) ?? end, backports: fixes.slice(0, -1) };
  }
  // A single version cannot change its status, so an open range was meant.
  if (!end && entry.changes.length > 0) return { ...entry, end: '*', isGuessed: true };
  // "14.1, less than 43.56" counts the builds of one release.
  if (type === 'patch' && /^[\d.]+$/.test(end) && numbersOf(end)[0] !== numbersOf(version)[0])
    return { ...entry, end: `${version}-${end}`, isGuessed: true };
  // "5.2, less than 5.2" would hold no version. It is how some write "before 5.2".
  if (end && end === version && !entry.includesEnd && !end.endsWith('*'))
    return { ...entry, version: 'unspecified', isGuessed: true };
  // In semver, 1.22.0-0 comes before every other version of 1.22.
  return { ...entry, end, version: end ? version.replace(/^(\d+\.\d+)\.0-0$/, '$1.*') : version };
}

function entryOf(fields: Fields): Entry {
  const ends = [fields.lessThan, fields.lessThanOrEqual].map(boundOf);
  return mended({
    version: boundOf(fields.version),
    end: ends.filter(Boolean).join(' / '),
    includesEnd: ends[0] === '',
    status: statusOf(fields.status),
    type: oneLine(fields.versionType).toLowerCase(),
    changes: objectsOf(fields.changes).map(({ at, status }) => ({
      at: boundOf(at),
      status: statusOf(status),
    })),
  });
}

export function entriesOf({ versions }: Fields): Entry[] {
  return unique(objectsOf(versions).map(entryOf));
}

export function boundsOf({ version, end, changes }: Entry): string[] {
  return [version, end, ...changes.map(({ at }) => at)].filter(Boolean);
}

export function isOfCommits(entry: Entry): boolean {
  const isHash = (bound: string): boolean => /^(?=.*[a-f])(?:[\da-f]{7,12}|[\da-f]{40,64})$/.test(bound);
  return /^(?:git|hg|svn|bzr|commit|hash)\b/.test(entry.type) || boundsOf(entry).some(isHash);
}

export function lacksStart({ version, end }: Entry): boolean {
  return end !== '' && isPlaceholder(version);
}

export function startsAtFirst(entry: Entry): boolean {
  return lacksStart(entry) || (entry.end !== '' && /^(?:0(?:\.0)*|\*)$/.test(entry.version));
}

/** All that an entry says, for a person to read. */
export function describe(entry: Entry): string {
  const { version, end, status } = entry;
  const from = startsAtFirst(entry) || isPlaceholder(version) ? '' : version;
  const range = `${from} ${end && `${entry.includesEnd ? 'up to' : 'before'} ${end}`}`.trim();
  const changes = entry.changes.map((change) => `, ${change.status} from ${change.at}`).join('');
  const words = `${isOfCommits(entry) ? 'commits ' : ''}${range || 'Versions not stated'}`;
  return `${words}${status === 'affected' ? '' : `: ${status}`}${changes}`;
}
