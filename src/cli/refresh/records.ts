import pMap from 'p-map';
import { readCveRecord } from '../../formats/cve/record';
import type { ImportedRecord } from '../../formats/draft/types';
import { Refusal } from '../command';
import { NotFound } from '../download';
import { downloadCve } from '../new/sources';

/** Null where the service has no published record, as for an id that is only reserved. */
export type Fetched = ImportedRecord | { rejection: string } | null;

/** The CVE service's limit is shared by all its callers. */
const AT_ONCE = 4;

async function fetchRecord(id: string): Promise<Fetched> {
  const read = readCveRecord(await downloadCve(id, 'Try again later.'));
  if (read.id !== id) {
    const answer = read.id ? `the record of ${read.id}` : 'not a CVE record';
    throw new Refusal(`The answer is ${answer}. Fix: Check CVE_API_URL, or try again later.`);
  }
  if (!('refusal' in read)) return read;
  return read.rejection === undefined ? null : { rejection: read.rejection || 'No reason is given.' };
}

/** Each id's record. The first that cannot be read stops the rest. */
export async function fetchRecords(ids: string[]): Promise<Map<string, Fetched>> {
  const fetchOne = async (id: string): Promise<[string, Fetched]> => {
    try {
      return [id, await fetchRecord(id)];
    } catch (error) {
      if (error instanceof NotFound) return [id, null];
      if (!(error instanceof Refusal)) throw error;
      throw new Refusal(`${id}: ${error.message}\nNothing was changed.`);
    }
  };
  return new Map(await pMap(ids, fetchOne, { concurrency: AT_ONCE }));
}
