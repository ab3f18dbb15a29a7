import { rateVector, vectorProblem } from '../cvss';
import { dayOf, fieldsOf, itemsOf, objectsOf, type Fields } from './json';
import type { Flag } from './notes';
import { providerOf, type CveRecord } from './record';
import { nameOf, oneLine, shortList, unique } from './text';

/** An entry of `vulnerabilities`, as a writer would type it. What is unknown is empty. */
export interface Flaw {
  cve: string;
  title: string;
  cwe: string[];
  cvss: string;
  scoredBy: string;
  kevAdded: string;
}

const CVSS_KEYS = ['cvssV4_0', 'cvssV3_1', 'cvssV3_0', 'cvssV2_0'];
const MAX_CWES = 10;

function scoresIn(container: Fields): { vector: string; stated: unknown; by: string }[] {
  const scores = CVSS_KEYS.flatMap((key) =>
    objectsOf(container.metrics).flatMap((each) => objectsOf(each[key])),
  );
  return scores.map(({ vectorString, baseScore }) => {
    return { vector: oneLine(vectorString, 250), stated: baseScore, by: providerOf(container) };
  });
}

function scoreOf({ id, cna, adps }: CveRecord, flag: Flag): Pick<Flaw, 'cvss' | 'scoredBy'> {
  const scores = [cna, ...adps].flatMap(scoresIn);
  const chosen = scores.find(({ vector }) => vectorProblem(vector) === null);
  if (!chosen) flag(id, 'No CVSS 3 or 4 vector can be used, so the flaw has no score.');
  for (const { vector, by } of scores.filter(({ vector }) => vector !== chosen?.vector)) {
    const why = vectorProblem(vector) ?? 'a flaw shows one vector';
    flag(id, `The vector "${vector}"${by && ` by ${by}`} was left out: ${why}.`);
  }
  if (!chosen) return { cvss: '', scoredBy: '' };
  const { score } = rateVector(chosen.vector);
  if (typeof chosen.stated === 'number' && chosen.stated !== score) {
    flag(id, `The record states a score of ${chosen.stated}, but its vector's base score is ${score}.`);
  }
  return { cvss: chosen.vector, scoredBy: chosen.by };
}

function cwesIn(container: Fields): string[] {
  const types = objectsOf(container.problemTypes).flatMap(({ descriptions }) => objectsOf(descriptions));
  // Older records name the weakness only in words.
  return types.flatMap(
    ({ cweId, description }) => oneLine(cweId ?? description).match(/\bCWE-[1-9]\d{0,5}\b/g) ?? [],
  );
}

function cwesOf({ id, cna, adps }: CveRecord, flag: Flag): string[] {
  const [own, added] = [cwesIn(cna), adps.flatMap(cwesIn)];
  const kept = unique(own.length > 0 ? own : added).slice(0, MAX_CWES);
  const others = unique([...own, ...added]).filter((cwe) => !kept.includes(cwe));
  if (kept.length === 0) flag(id, 'The record names no CWE.');
  if (others.length > 0) flag(id, `The record also names ${shortList(others, MAX_CWES)}, left out of "cwe".`);
  return kept;
}

function kevDayOf({ id, adps }: CveRecord, flag: Flag): string {
  const others = adps.flatMap(({ metrics }) => objectsOf(metrics)).map(({ other }) => fieldsOf(other));
  const kev = others.find(({ type }) => type === 'kev');
  const { dateAdded } = fieldsOf(kev?.content);
  const day = dayOf(dateAdded);
  if (day) flag(id, 'Records hold no KEV due date. Add "kevDue" from CISA’s catalogue.');
  else if (kev)
    flag(id, `It is in KEV, but the date "${oneLine(dateAdded, 40)}" cannot be read. Add "kevAdded".`);
  else flag(id, 'The record does not mention KEV, but records can lag behind CISA’s catalogue. Look there.');
  return day;
}

export function flawOf(record: CveRecord, flag: Flag): Flaw {
  const { id, cna } = record;
  for (const tag of itemsOf(cna.tags)) {
    if (/^(?:disputed|unsupported-|exclusively-)/.test(oneLine(tag))) {
      flag(id, `The record is tagged "${oneLine(tag, 40)}". Tell readers so.`);
    }
  }
  const title = nameOf(cna.title, 160);
  if (!title) flag(id, 'The record has no title. Give the flaw one.');
  return {
    cve: id,
    title,
    cwe: cwesOf(record, flag),
    ...scoreOf(record, flag),
    kevAdded: kevDayOf(record, flag),
  };
}
