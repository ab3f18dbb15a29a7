import type { VersionCells, VersionFacts } from './facts';
import { readAdvice } from './advice';
import { sorted } from './intervals';
import type { Scheme } from './schemes/scheme';
import { splitList } from './spellings';

function versionsIn(text: string, scheme: Scheme, affected: string): string[] | null {
  const bare = text
    .replace(/^(?:(?:up(?:grade|date)|move|migrate) to|fixed in|install) |\.$| \(LTS\)/gi, '')
    .replace(/(?:>=|≥|\bversions? ) ?|,? (?:and|or) (?:later|newer|above|higher)\b|\+(?=$|[,; ])/gi, '');
  const versions = splitList(bare).map((typed) =>
    // RPM would take RHSA-2030:1 for a version, so one that starts with a letter must be in the range too.
    // Semver has no 2.5, but a fix by that name can only be 2.5.0.
    [typed, `${typed}.0`, `${typed}.0.0`].find(
      (each) =>
        (/^[vr]?\d/i.test(each) || affected.includes(each)) && !/\.x\b/i.test(each) && scheme.isValid(each),
    ),
  );
  return versions.every((version) => version !== undefined) ? sorted(versions, scheme) : null;
}

/** Reads a `fixed` cell: versions, or else advice. Nothing but a version that the writer names is a fix. */
export function readFixed(
  { fixed: text, affected }: Pick<VersionCells, 'fixed' | 'affected'>,
  scheme: Scheme,
): Pick<VersionFacts, 'fixes' | 'advice'> {
  if (/^(?:[-–—]*|n\/?a|not applicable)$/i.test(text)) return { fixes: [], advice: null };
  const fixes = versionsIn(text, scheme, affected);
  if (fixes) return { fixes, advice: null };
  // "Upgrade to 2.5, or turn the portal off" names a fix and an alternative.
  const named = versionsIn(
    text.replace(/,? or (?!later|newer|above|higher)[a-z]{2}.*/i, ''),
    scheme,
    affected,
  );
  const kind = named ? 'vendor-fix' : readAdvice(text).kind;
  return { fixes: named ?? [], advice: { kind, text } };
}
