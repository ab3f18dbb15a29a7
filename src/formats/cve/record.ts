import { CVE_ID } from '../../advisory/flaws';
import { cveUrl } from '../../advisory/links';
import { linksOf } from '../draft/flaw';
import { dayOf, fieldsOf, objectsOf, type Fields } from '../draft/json';
import { tooLarge } from '../draft/size';
import { oneLine, paragraphsOf } from '../draft/text';
import {
  notesAbout,
  type ImportedRecord,
  type Note,
  type Refused,
  type Say,
  type TimelineRow,
} from '../draft/types';
import { flawOf, inEnglish, type Containers } from './flaw';
import { productsOf } from './products';

const HEADINGS = {
  descriptions: '',
  configurations: 'Conditions',
  exploits: 'Exploitation',
  solutions: 'Solution',
  workarounds: 'Workaround',
};

function timelineOf(metadata: Fields, cna: Fields, kevAdded: string | null, say: Say): TimelineRow[] {
  const events: [unknown, string][] = [
    [metadata.dateReserved, 'CVE id reserved'],
    ...inEnglish(cna.timeline).map(({ time, value }): [unknown, string] => [time, oneLine(value, 200)]),
    [cna.datePublic, 'Made public'],
    [metadata.datePublished, 'CVE record published'],
    [kevAdded, 'Added to CISA’s KEV catalogue'],
  ];
  return events.flatMap(([time, event]) => {
    const date = dayOf(time);
    if (time && !date)
      say(`The date "${oneLine(time, 40)}" of "${event}" cannot be read, so it is left out.`);
    return date ? [{ date, event }] : [];
  });
}

function toRecord(id: string, metadata: Fields, containers: Containers): ImportedRecord {
  const { cna, adps } = containers;
  const notes: Note[] = [];
  const say = notesAbout(id, notes);
  const flaw = flawOf(id, containers, say);
  const urls = [cna, ...adps].flatMap(({ references }) => objectsOf(references)).map(({ url }) => url);
  return {
    id,
    flaw,
    products: productsOf(containers, notes),
    withdrawal: null,
    passages: Object.entries(HEADINGS).map(([key, heading]) => ({
      heading,
      paragraphs: paragraphsOf(
        // Solutions come one to a line, often with no full stop.
        inEnglish(cna[key]).map(({ value }) =>
          key === 'solutions' ? String(value).replace(/\n(?=\p{Lu})/gu, '\n\n') : value,
        ),
      ),
    })),
    timeline: timelineOf(metadata, cna, flaw.kevAdded, say),
    links: [cveUrl(id), ...linksOf(urls, say)],
    notes,
  };
}

function otherFormat(json: unknown): string {
  if (Array.isArray(json)) return 'It holds a list, and each record needs a file of its own.';
  const { CVE_data_meta: legacy, vulnerabilities, cve, document } = fieldsOf(json);
  if (legacy) return 'It is in the retired CVE JSON 4 format.';
  return !document && (vulnerabilities || cve) ? 'It looks like NVD’s format.' : 'It has no cveMetadata.';
}

/** The CVE JSON 5 record in a text, or why there is none to use. */
export function readCveRecord(text: string): ImportedRecord | Refused {
  const notRecord = (why: string): Refused => ({
    refusal: `This is not a CVE JSON 5 record. ${why} Fix: Give the CVE id instead, to download its record.`,
  });
  let json: unknown;
  try {
    json = JSON.parse(text);
  } catch (error) {
    return notRecord(
      text.trim() ? `It is not JSON: ${oneLine((error as Error).message, 120)}.` : 'It is empty.',
    );
  }
  const { cveMetadata, containers } = fieldsOf(json);
  if (!cveMetadata && fieldsOf(json).modified)
    return { refusal: 'This is an OSV record. Did you mean --from-osv?' };
  if (!cveMetadata) return notRecord(otherFormat(json));
  const metadata = fieldsOf(cveMetadata);
  const id = oneLine(metadata.cveId, 40).toUpperCase();
  if (!CVE_ID.test(id)) return notRecord(`Its cveId, "${id}", is not a CVE id.`);

  const { cna, adp } = fieldsOf(containers);
  const state = oneLine(metadata.state, 40).toUpperCase();
  if (state === 'REJECTED') {
    const reason = oneLine(inEnglish(fieldsOf(cna).rejectedReasons)[0]?.value, 300);
    return {
      refusal: `${id} was rejected, so there is no flaw to advise on.${reason && ` Reason: ${reason}`}`,
      id,
      rejection: reason,
    };
  }
  if (state !== 'PUBLISHED') return { refusal: `${id} is not published: its state is "${state}".`, id };
  if (Object.keys(fieldsOf(cna)).length === 0) return notRecord('It has no CNA container.');
  return (
    tooLarge(objectsOf(fieldsOf(cna).affected)) ??
    toRecord(id, metadata, { cna: fieldsOf(cna), adps: objectsOf(adp) })
  );
}
