/** The ways in which a record's entries give a fix without calling it one. */
import { isLine } from '../../versions/lines';
import type { Scheme } from '../../versions/schemes/scheme';
import { isBound, type Claim } from '../draft/claims';
import { lacksStart, type Entry } from './entry';

/** One unaffected version, and no range or line. */
export function isLoneFix({ status, end, version }: Entry): boolean {
  return status === 'unaffected' && !end && /^v?\d(?!.*(?:[<>=*,]|\.x|\b(?:and|or|to)\b))/i.test(version);
}

/** "Before 12.7", with no start. */
export function isBeforeFix(entry: Entry): boolean {
  if (entry.status !== 'affected' || entry.changes.length > 0) return false;
  if (entry.end) return lacksStart(entry) && !entry.includesEnd && !entry.end.endsWith('*');
  return /^(?:<|before|prior to) ?v?\d[^<>,*]*$/i.test(entry.version);
}

/** Where an entry's affected ranges stop short, where its unaffected ones start, and where it changes to unaffected. */
export function fixesOf({ changes, backports = [] }: Entry, claims: Claim[], scheme: Scheme): string[] {
  const bounds = claims.flatMap(({ range: { lower, upper }, status }) => {
    if (status === 'affected' && upper && !upper.inclusive && !upper.isImplied) return upper.version;
    return status === 'unaffected' && lower?.inclusive && !lower.isImplied ? lower.version : [];
  });
  const changed = changes.flatMap(({ at, status }) => (status === 'unaffected' ? at : []));
  return [...bounds, ...changed, ...backports].filter((fix) => isBound(fix, scheme) && !isLine(fix));
}
