import { isDeepStrictEqual } from 'node:util';
import { CVE_ID } from '../../advisory/flaws';
import { readCveRecord } from '../../formats/cve/record';
import { readOsvRecord } from '../../formats/osv/read-record';
import { oneLine } from '../../formats/draft/text';
import type { ImportedRecord } from '../../formats/draft/types';
import { isFile } from '../../pipeline/file/place';
import { plainHyphens } from '../../text/plain-hyphens';
import { Refusal } from '../command';
import { download } from '../download';
import { readInput } from '../input';
import { MAX_RECORDS } from './advisory';

const READERS = { 'from-cve': readCveRecord, 'from-osv': readOsvRecord };
/** A format, by the flag that asks for it. */
export type Format = keyof typeof READERS;

const CVE_API = 'https://cveawg.mitre.org/api/cve';

export function downloadCve(id: string, fix?: string): Promise<string> {
  return download({
    address: `${(process.env.CVE_API_URL || CVE_API).replace(/\/+$/, '')}/${id}`,
    variable: 'CVE_API_URL',
    fix,
    notFound: 'has no such record. Fix: Check the id. One that is only reserved has no record yet.',
  });
}

async function load(
  source: string,
  format: Format,
  pathOf: (typed: string) => string,
): Promise<ImportedRecord> {
  const file = pathOf(source);
  const id = plainHyphens(oneLine(source)).toUpperCase();
  const isId = format === 'from-cve' && CVE_ID.test(id) && !isFile(file);
  const record = READERS[format](await (isId ? downloadCve(id) : readInput(file)));
  if ('refusal' in record) throw new Refusal(record.refusal);
  if (isId && record.id !== id)
    throw new Refusal(`The answer is the record of ${record.id}. Fix: Check CVE_API_URL.`);
  return record;
}

/** The records that files and ids stand for, once each. Any that cannot be used refuses them all. */
export async function loadRecords(
  sources: string[],
  format: Format,
  pathOf: (typed: string) => string,
): Promise<ImportedRecord[]> {
  if (sources.length > MAX_RECORDS) {
    throw new Refusal(`One advisory takes at most ${MAX_RECORDS} records. Fix: Split them into several.`);
  }
  const records = new Map<string, ImportedRecord>();
  const refusals: string[] = [];
  const results = await Promise.allSettled(sources.map((source) => load(source, format, pathOf)));
  for (const [index, result] of results.entries()) {
    const source = oneLine(sources[index]);
    if (result.status === 'rejected') {
      if (!(result.reason instanceof Refusal)) throw result.reason;
      refusals.push(`${source}: ${result.reason.message}`);
    } else if (isDeepStrictEqual(records.get(result.value.id) ?? result.value, result.value)) {
      records.set(result.value.id, result.value);
    } else {
      refusals.push(
        `${source}: It is a second, different record of ${result.value.id}. Fix: Give only the newer.`,
      );
    }
  }
  if (refusals.length > 0) throw new Refusal(refusals.join('\n'));
  return [...records.values()];
}
