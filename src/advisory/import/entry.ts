import { objectsOf, type Fields } from './json';
import { isPlaceholder, oneLine } from './text';

export type Status = 'affected' | 'unaffected' | 'unknown';

/** One item of a product's `versions`: a version, or a range that starts at it. */
export interface VersionEntry {
  version: string;
  /** Empty when there is no range. */
  end: string;
  includesEnd: boolean;
  status: Status;
  isGit: boolean;
  changes: { at: string; status: Status }[];
}

export function statusOf(value: unknown): Status {
  const status = oneLine(value).toLowerCase();
  return status === 'affected' || status === 'unaffected' ? status : 'unknown';
}

/** A JSON number is no version: 12.10 has already become 12.1. */
function boundOf(value: unknown): string {
  return value === undefined || value === null ? '' : oneLine(value, 250) || 'unknown';
}

export function entryOf(fields: Fields): VersionEntry {
  const ends = [fields.lessThan, fields.lessThanOrEqual].map(boundOf);
  return {
    version: boundOf(fields.version),
    end: ends.filter(Boolean).join(' / '),
    includesEnd: ends[0] === '',
    status: statusOf(fields.status),
    isGit: /git|commit|hash/i.test(oneLine(fields.versionType)),
    changes: objectsOf(fields.changes).map(({ at, status }) => ({
      at: boundOf(at),
      status: statusOf(status),
    })),
  };
}

export function startsAtFirst({ version, end }: VersionEntry): boolean {
  return end !== '' && (/^(?:0(?:\.0)*|\*)$/.test(version) || isPlaceholder(version));
}

/** The entry in the site's range spellings, whether or not its parts are versions. */
export function spell(entry: VersionEntry): string {
  const { version, end, includesEnd } = entry;
  if (end === '') return version;
  if (end === '*') return startsAtFirst(entry) ? 'all versions' : `${version} and later`;
  // In a record, `2.*` is above every 2.x, so even "less than" takes in the whole line.
  const isInclusive = includesEnd || end.endsWith('.*');
  if (startsAtFirst(entry)) return isInclusive ? `${end} and earlier` : `before ${end}`;
  return `${version} ${isInclusive ? 'to' : 'before'} ${end}`;
}

/** All that an entry says, for a person to read. */
export function describe(entry: VersionEntry): string {
  const changes = entry.changes.map(({ at, status }) => `, ${status} from ${at}`).join('');
  const range = isPlaceholder(spell(entry)) ? 'Versions not stated' : spell(entry);
  const isPlain = entry.status === 'affected' || (entry.status === 'unaffected' && !changes);
  return `${entry.isGit ? 'commits ' : ''}${range}${isPlain ? '' : `: ${entry.status}`}${changes}`;
}
