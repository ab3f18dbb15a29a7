import Papa from 'papaparse';
import { dayOf, fieldsOf, objectsOf } from '../../formats/draft/json';
import { oneLine } from '../../formats/draft/text';
import { Refusal } from '../command';

/** A flaw's days in the catalogue as YYYY-MM-DD, under their frontmatter keys. */
export interface KevDates {
  kevAdded: string;
  kevDue: string;
}

export interface Catalogue {
  /** The last day that it can know of. */
  released: string;
  flaws: Map<string, KevDates>;
}

function refuse(why: string): never {
  throw new Refusal(`This is not CISA’s KEV catalogue. ${why} Fix: Give its JSON or CSV file, unedited.`);
}

function parse(text: string): unknown {
  if (/^"?cveID\b/.test(text))
    return { vulnerabilities: Papa.parse(text, { header: true, skipEmptyLines: 'greedy' }).data };
  try {
    return JSON.parse(text);
  } catch (error) {
    return refuse(
      text.trim() ? `It is not JSON: ${oneLine((error as Error).message, 120)}.` : 'It is empty.',
    );
  }
}

/** CISA's catalogue of Known Exploited Vulnerabilities, in either form that CISA publishes. */
export function readCatalogue(text: string): Catalogue {
  const { dateReleased, vulnerabilities } = fieldsOf(parse(text));
  const flaws = new Map<string, KevDates>();
  for (const [index, { cveID, dateAdded, dueDate }] of objectsOf(vulnerabilities).entries()) {
    const cve = oneLine(cveID, 40).toUpperCase();
    const dates = { kevAdded: dayOf(dateAdded), kevDue: dayOf(dueDate) };
    if (!cve) refuse(`Entry ${index + 1} has no cveID.`);
    if (!dates.kevAdded || !dates.kevDue) refuse(`${cve} lacks a dateAdded or dueDate like 2025-08-25.`);
    flaws.set(cve, dates);
  }
  if (flaws.size === 0) refuse('It lists no vulnerabilities.');
  const days = [dayOf(dateReleased), ...[...flaws.values()].map(({ kevAdded }) => kevAdded)];
  return { released: days.sort().at(-1) ?? '', flaws };
}
