import { fieldsOf, objectsOf, type Fields } from './json';
import { nameOf, oneLine } from './text';

export const CVE_ID = /^CVE-(?:1999|2\d{3})-(?:\d{4}|[1-9]\d{4,18})$/;

/** A published CVE JSON 5 record. Only its id and state are checked; the rest is read with care where it is used. */
export interface CveRecord {
  id: string;
  metadata: Fields;
  /** The part by the numbering authority that published it. */
  cna: Fields;
  /** The parts that others, such as CISA, added. */
  adps: Fields[];
}

export function providerOf(container: Fields): string {
  return nameOf(fieldsOf(container.providerMetadata).shortName, 40);
}

/** The English ones of a list of `{ lang, value }`, or all of them if none is. */
export function inEnglish(list: unknown): Fields[] {
  const all = objectsOf(list).filter(({ value }) => oneLine(value));
  const english = all.filter(({ lang }) => /^en/i.test(oneLine(lang)));
  return english.length > 0 ? english : all;
}

function otherFormat(json: unknown): string {
  if (Array.isArray(json)) return 'It holds a list, and each record needs a file of its own.';
  const { CVE_data_meta: legacy, vulnerabilities, cve, document } = fieldsOf(json);
  if (legacy) return 'It is in the retired CVE JSON 4 format.';
  return !document && (vulnerabilities || cve) ? 'It looks like NVD’s format.' : 'It has no cveMetadata.';
}

/** The record in a text, or why there is none to use. */
export function readRecord(text: string): CveRecord | { refusal: string } {
  const notRecord = (why: string): { refusal: string } => ({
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
    };
  }
  if (state !== 'PUBLISHED') return { refusal: `${id} is not published: its state is "${state}".` };
  if (Object.keys(fieldsOf(cna)).length === 0) return notRecord('It has no CNA container.');
  return { id, metadata, cna: fieldsOf(cna), adps: objectsOf(adp) };
}
