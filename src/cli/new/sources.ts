import fs from 'node:fs';
import path from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { CVE_ID, readRecord, type CveRecord } from '../../advisory/import/record';
import { oneLine } from '../../advisory/import/text';
import { createReport } from '../../pipeline/diagnostic';
import { decode } from '../../pipeline/file/decode';
import { MAX_RECORDS } from './advisory';
import { download, MAX_RECORD_BYTES, TOO_LARGE } from './download';
import { Refusal } from './refusal';

function readFile(file: string): Buffer {
  try {
    const stats = fs.statSync(file);
    if (stats.isDirectory()) throw new Refusal('It is a folder. Fix: Name the files in it.');
    if (stats.size > MAX_RECORD_BYTES) throw new Refusal(TOO_LARGE);
    return fs.readFileSync(file);
  } catch (error) {
    if (error instanceof Refusal) throw error;
    const { code } = error as NodeJS.ErrnoException;
    throw new Refusal(
      code === 'ENOENT'
        ? 'There is no such file. Fix: Give a file’s path, or an id like CVE-2025-4123.'
        : `The file cannot be read (${code}). Fix: Check its name and permissions.`,
    );
  }
}

async function load(source: string, folder: string): Promise<CveRecord> {
  const file = path.resolve(folder, source);
  // Ids pasted from a PDF or a word processor come with other dashes.
  const id = oneLine(source)
    .toUpperCase()
    .replace(/[\u2010-\u2015]/g, '-');
  const isId = CVE_ID.test(id) && !fs.statSync(file, { throwIfNoEntry: false })?.isFile();
  const report = createReport(file);
  const text = decode(isId ? await download(id) : readFile(file), report);
  const problem = report.diagnostics.at(-1);
  if (text === null)
    throw new Refusal(`This is not a CVE JSON 5 record. ${problem?.cause} Fix: ${problem?.fix}`);
  if (problem) console.warn(`${oneLine(source)}: warning: ${problem.cause}`);
  const record = readRecord(text);
  if ('refusal' in record) throw new Refusal(record.refusal);
  if (isId && record.id !== id)
    throw new Refusal(`The answer is the record of ${record.id}. Fix: Check CVE_API_URL.`);
  return record;
}

/** The records that files and ids stand for, once each. Any that cannot be used refuses them all. */
export async function loadRecords(sources: string[], folder: string): Promise<CveRecord[]> {
  if (sources.length > MAX_RECORDS) {
    throw new Refusal(`One advisory takes at most ${MAX_RECORDS} records. Fix: Split them into several.`);
  }
  const records = new Map<string, CveRecord>();
  const refusals: string[] = [];
  const results = await Promise.allSettled(sources.map((source) => load(source, folder)));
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
