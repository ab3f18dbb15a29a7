import Papa from 'papaparse';
import { dayOf, fieldsOf, objectsOf } from '../../formats/draft/json';
import { oneLine } from '../../formats/draft/text';
import { Refusal, type Arguments } from '../command';
import { download } from '../download';
import { readInput } from '../input';

const CISA_URL = 'https://www.cisa.gov/sites/default/files/feeds/known_exploited_vulnerabilities.json';

/** What the catalogue says of a flaw, under the frontmatter's keys. Days are YYYY-MM-DD. */
interface Entry {
  kevAdded: string;
  kevDue: string;
  ransomware: boolean;
}

export interface Catalogue {
  /** The last day that it can know of. */
  released: string;
  flaws: Map<string, Entry>;
  /** CISA's name for each flaw. */
  titles: Map<string, string>;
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
  const flaws = new Map<string, Entry>();
  const titles = new Map<string, string>();
  for (const [index, entry] of objectsOf(vulnerabilities).entries()) {
    const { cveID, dateAdded, dueDate, knownRansomwareCampaignUse, vulnerabilityName } = entry;
    const cve = oneLine(cveID, 40).toUpperCase();
    const dates = { kevAdded: dayOf(dateAdded), kevDue: dayOf(dueDate) };
    if (!cve) refuse(`Entry ${index + 1} has no cveID.`);
    if (!dates.kevAdded || !dates.kevDue) refuse(`${cve} lacks a dateAdded or dueDate like 2025-08-25.`);
    flaws.set(cve, { ...dates, ransomware: /^known$/i.test(oneLine(knownRansomwareCampaignUse)) });
    titles.set(cve, oneLine(vulnerabilityName, 160));
  }
  if (flaws.size === 0) refuse('It lists no vulnerabilities.');
  const days = [dayOf(dateReleased), ...[...flaws.values()].map(({ kevAdded }) => kevAdded)];
  return { released: days.sort().at(-1) ?? '', flaws, titles };
}

/** The saved catalogue that a command was given, or else CISA's. */
export async function loadCatalogue({ words, pathOf }: Arguments<never>): Promise<Catalogue> {
  const [file, another] = words;
  if (another) throw new Refusal('Give one catalogue, or none to download it.');
  const address = process.env.KEV_URL || CISA_URL;
  const notFound = 'has no catalogue at that address. Fix: Check KEV_URL, or give a saved copy.';
  try {
    return readCatalogue(
      await (file ? readInput(pathOf(file)) : download({ address, variable: 'KEV_URL', notFound })),
    );
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    throw new Refusal(`${file ?? 'The KEV catalogue'}: ${error.message}\nNothing was changed.`);
  }
}
