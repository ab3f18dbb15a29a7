import { isoTime } from '../../calendar/day';
import { displayPath } from '../../pipeline/diagnostic';
import { readOutline } from '../../pipeline/document';
import type { Place } from '../../pipeline/file/place';
import { whyHidden } from '../../site/publication';
import { Refusal } from '../command';
import { replaceFile } from '../replace-file';
import type { Catalogue } from './catalogue';
import { editedBytes, type Evidence } from './edit';
import { newEvidence, reasonToKeep, summaryOf } from './evidence';
import { onOneLine } from './revision';

/** What to tell the writer of one article, a line each. */
export interface Update {
  file: string;
  /** What was written. */
  changes: string[];
  remarks: string[];
  /** Why nothing was written, though something may be new. */
  problem?: string;
}

/** Writes what is new of its flaws' exploitation into one article. `records` holds what CVE records say, by id. */
export function updateArticle(
  place: Place,
  catalogue: Catalogue,
  records = new Map<string, Evidence>(),
  now = new Date(),
): Update {
  const update: Update = { file: displayPath(place.file), changes: [], remarks: [] };
  const { meta } = readOutline(place);
  if (!meta)
    return {
      ...update,
      problem: 'Its frontmatter has a mistake, so it was skipped. Fix: Run npm run check.',
    };
  if (meta.kind !== 'article' || !meta.advisory) return update;

  const changed = meta.advisory.vulnerabilities.flatMap((flaw) => {
    const { cve, kevAdded } = flaw;
    if (!cve) return [];
    const reason = reasonToKeep(flaw, catalogue);
    if (reason) update.remarks.push(`${cve}: kept kevAdded ${kevAdded}, ${reason}.`);
    const evidence = newEvidence(flaw, catalogue, records.get(cve));
    return Object.keys(evidence).length > 0 ? [{ cve, flaw, evidence }] : [];
  });
  if (changed.length === 0) return update;

  // Nobody has read a draft, and a withdrawn advisory's documents no longer name its flaws.
  const hasFollowers = !whyHidden(meta, now) && !meta.advisory.withdrawn;
  const revision = hasFollowers ? { date: isoTime(now), summary: summaryOf(changed) } : null;
  const changes = changed.flatMap(({ cve, flaw, evidence }) =>
    Object.entries(evidence).map(
      ([key, value]) => `${cve}: ${key} ${flaw[key as keyof Evidence] || 'none'} → ${value}`,
    ),
  );
  if (revision) changes.push(`new revision ${onOneLine(revision)}`);

  const bytes = editedBytes(place, {
    flaws: new Map(changed.map(({ cve, evidence }) => [cve, evidence])),
    revision,
  });
  if (!bytes) {
    const problem = `It cannot be edited without changing something else. Fix: Type these: ${changes.join('; ')}.`;
    return { ...update, problem };
  }
  try {
    replaceFile(place.file, bytes);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return { ...update, problem: error.message.replace(update.file, 'It') };
  }
  return { ...update, changes };
}
