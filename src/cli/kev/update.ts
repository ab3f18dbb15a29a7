import fs from 'node:fs';
import { isDeepStrictEqual } from 'node:util';
import type { Vulnerability } from '../../advisory/model';
import { createReport, displayPath } from '../../pipeline/diagnostic';
import { readOutline } from '../../pipeline/document';
import { decode } from '../../pipeline/file/decode';
import type { Place } from '../../pipeline/file/place';
import { split } from '../../pipeline/file/split';
import { readMeta } from '../../pipeline/frontmatter/read-meta';
import type { Meta } from '../../pipeline/kinds';
import type { Catalogue, KevDates } from './catalogue';
import { withDates } from './edit';

interface Update {
  outcome: 'changed' | 'unchanged' | 'failed';
  /** What to tell the writer, a line each. */
  lines: string[];
}

const KEYS = ['kevAdded', 'kevDue'] as const;

function flawsOf(meta: Meta | null): Vulnerability[] {
  return meta?.kind === 'article' ? (meta.advisory?.vulnerabilities ?? []) : [];
}

/** Why a flaw's own dates stand, though the catalogue does not bear them out. */
function reasonToKeep({ kevAdded }: Vulnerability, listed: KevDates | undefined, released: string): string {
  if (kevAdded && kevAdded > released) return 'which is later than this catalogue';
  return kevAdded && !listed ? 'but this catalogue does not list it. Check whether CISA removed it' : '';
}

function readsAs(bytes: Buffer, place: Place, expected: Meta): boolean {
  const report = createReport(place.file);
  const { yaml } = split(decode(bytes, report) ?? '', report);
  return yaml !== null && isDeepStrictEqual(readMeta(yaml, { place, report, references: [] }), expected);
}

/** Brings one article's KEV dates up to date. The file is written only if it then differs in them alone. */
export function updateArticle(place: Place, { flaws, released }: Catalogue): Update {
  const file = displayPath(place.file);
  const failure = (why: string): Update => ({ outcome: 'failed', lines: [`${file}: error: ${why}`] });
  const { meta } = readOutline(place);
  if (!meta) return failure('Its frontmatter has a mistake, so it was skipped. Fix: Run npm run check.');

  const lines: string[] = [];
  const changes = new Map<string, Partial<KevDates>>();
  for (const flaw of flawsOf(meta)) {
    if (!flaw.cve) continue;
    const listed = flaws.get(flaw.cve);
    const reason = reasonToKeep(flaw, listed, released);
    if (reason) lines.push(`${file}: ${flaw.cve}: kept kevAdded ${flaw.kevAdded}, ${reason}.`);
    if (reason || !listed) continue;
    for (const key of KEYS.filter((each) => flaw[each] !== listed[each])) {
      lines.push(`${file}: ${flaw.cve}: ${key} ${flaw[key] ?? 'none'} → ${listed[key]}`);
      changes.set(flaw.cve, { ...changes.get(flaw.cve), [key]: listed[key] });
      flaw[key] = listed[key];
    }
  }
  if (changes.size === 0) return { outcome: 'unchanged', lines };

  const bytes = withDates(fs.readFileSync(place.file), changes);
  if (!readsAs(bytes, place, meta)) {
    const wanted = [...changes].map(([cve, dates]) => `${cve} ${JSON.stringify(dates)}`).join(', ');
    return failure(`The dates cannot be set without changing something else. Fix: Type them: ${wanted}.`);
  }
  try {
    fs.writeFileSync(place.file, bytes);
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    return failure(`The file cannot be written (${code}). Fix: Check its permissions.`);
  }
  return { outcome: 'changed', lines };
}
