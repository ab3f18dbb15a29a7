import { parse } from 'yaml';
import { CVE_ID } from '../../advisory/flaws';
import { cwesOf, linksOf, ownLinksOf, ratingOf, titleOf } from '../draft/flaw';
import { dayOf, fieldsOf, itemsOf, objectsOf, type Fields } from '../draft/json';
import { tooLarge } from '../draft/size';
import { nameOf, oneLine, paragraphsOf, unique } from '../draft/text';
import { notesAbout, type ImportedRecord, type Note, type Refused } from '../draft/types';
import { productsOf } from './read-products';

const OSV_ID = /^[A-Za-z][\w.]{0,30}-[\w.:-]{1,60}$/;

function toRecord(id: string, record: Fields): ImportedRecord {
  const notes: Note[] = [];
  const say = notesAbout(id, notes);
  // A distribution's record gives the CVE that it is about as "upstream".
  const upstream = itemsOf(record.upstream)
    .map((each) => oneLine(each))
    .filter((each) => CVE_ID.test(each));
  if (upstream.length > 1)
    say(
      `It covers ${upstream.length} CVEs, which are one flaw here, with the others as "aliases".`,
      'answer',
    );
  const ids = unique([id, ...itemsOf(record.aliases).map((alias) => oneLine(alias)), ...upstream]).filter(
    (each) => OSV_ID.test(each),
  );
  const [cve = null] = ids.filter((each) => CVE_ID.test(each));
  const affected = objectsOf(record.affected);
  const scores = [record, ...affected]
    .flatMap(({ severity }) => objectsOf(severity))
    .map(({ score }) => ({ vector: oneLine(score, 250), by: '' }))
    .sort((a, b) => Number(b.vector.startsWith('CVSS:4')) - Number(a.vector.startsWith('CVSS:4')));
  const extra = fieldsOf(record.database_specific);
  const references = objectsOf(record.references);
  const ofType = (type: string): unknown[] =>
    references.filter((each) => each.type === type).map(({ url }) => url);
  // The entries of a vulnerability database are marked as advisories too, but are not the vendor's.
  const pages = ofType('ADVISORY').filter(
    (url) => !/\/\/(?:nvd\.nist\.gov|(?:www\.)?cve\.)/.test(oneLine(url)),
  );
  const withdrawnOn = dayOf(record.withdrawn);
  const events = { published: 'OSV record published', withdrawn: 'OSV record withdrawn' };
  say('OSV names no vendor, so the package’s name, or its distribution, stands in. Check "vendor".');
  return {
    id,
    flaw: {
      id: cve ?? id,
      cve,
      aliases: ids.filter((each) => each !== (cve ?? id)),
      title: titleOf(record.summary),
      cwe: cwesOf([itemsOf(extra.cwe_ids)], say),
      ...ratingOf(scores, [extra.severity], say),
      kevAdded: null,
      kevDue: null,
      ransomware: false,
      cisaExploitation: null,
      cisaAssessed: null,
      exploited: null,
      vendor: null,
      ...ownLinksOf(pages, ofType('FIX'), say),
      workaround: null,
      credits: objectsOf(record.credits).flatMap(({ name }) => nameOf(name, 200) || []),
    },
    products: productsOf(affected, oneLine(record.details), notes),
    withdrawal: record.withdrawn
      ? `The OSV record ${id} was withdrawn${withdrawnOn && ` on ${withdrawnOn}`}.`
      : null,
    passages: [{ heading: '', paragraphs: paragraphsOf([record.details]) }],
    timeline: Object.entries(events)
      .map(([key, event]) => ({ date: dayOf(record[key]), event }))
      .filter(({ date }) => date),
    links: linksOf([...references.map(({ url }) => url), ...itemsOf(extra.url)], say),
    notes,
  };
}

/** In YAML every value is kept as typed, so that the version 1.10 does not become 1.1. */
function parseRecord(text: string): unknown {
  return /^\s*[{[]/.test(text)
    ? JSON.parse(text)
    : parse(text, { schema: 'failsafe', customTags: ['null'], logLevel: 'error' });
}

/** The OSV record in a text of JSON or YAML, or why there is none to use. */
export function readOsvRecord(text: string): ImportedRecord | Refused {
  const notRecord = (why: string): Refused => ({
    refusal: `This is not an OSV record. ${why} Fix: Give one record a file, as JSON or YAML.`,
  });
  let data: unknown;
  try {
    data = parseRecord(text);
  } catch (error) {
    return notRecord(`It cannot be read: ${oneLine((error as Error).message, 120)}.`);
  }
  const record = fieldsOf(data);
  if (record.cveMetadata) return { refusal: 'This is a CVE record. Did you mean --from-cve?' };
  if (Array.isArray(data) || record.vulns) return notRecord('It holds a list of records.');
  const id = oneLine(record.id, 80);
  if (!OSV_ID.test(id)) return notRecord(text.trim() ? 'It has no id like GO-2024-3055.' : 'It is empty.');
  if (!record.modified && !record.affected) return notRecord('It has neither "modified" nor "affected".');
  return tooLarge(objectsOf(record.affected)) ?? toRecord(id, record);
}
