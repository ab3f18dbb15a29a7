import type { Vulnerability } from '../../advisory/model';
import { cwesOf, ownLinksOf, ratingOf, titleOf, type Score } from '../draft/flaw';
import { dayOf, fieldsOf, itemsOf, objectsOf, type Fields } from '../draft/json';
import { looseKey, nameOf, oneLine, unique } from '../draft/text';
import type { Say } from '../draft/types';
import { vendorOf } from './identity';

/** The parts of a published record. */
export interface Containers {
  /** By the numbering authority that published it. */
  cna: Fields;
  /** What others, such as CISA, added. */
  adps: Fields[];
}

const CVSS_KEYS = ['cvssV4_0', 'cvssV3_1', 'cvssV3_0', 'cvssV2_0'];
/** A longer workaround is only quoted in the text, since half of one could do harm. */
const MAX_WORKAROUND = 400;

/** The English ones of a list of `{ lang, value }`, or all of them if none is. */
export function inEnglish(list: unknown): Fields[] {
  const all = objectsOf(list).filter(({ value }) => oneLine(value));
  const english = all.filter(({ lang }) => /^en/i.test(oneLine(lang)));
  return english.length > 0 ? english : all;
}

function scoresIn({ metrics, providerMetadata }: Fields): Score[] {
  const by = nameOf(fieldsOf(providerMetadata).shortName, 40);
  return CVSS_KEYS.flatMap((key) => objectsOf(metrics).flatMap((each) => objectsOf(each[key]))).map(
    ({ vectorString, baseScore }) => ({ vector: oneLine(vectorString, 250), stated: baseScore, by }),
  );
}

const otherMetricsIn = ({ metrics }: Fields): Fields[] =>
  objectsOf(metrics).map(({ other }) => fieldsOf(other));

/** Older records name the weakness only in words. */
function weaknessesIn({ problemTypes }: Fields): unknown[] {
  const types = objectsOf(problemTypes).flatMap(({ descriptions }) => objectsOf(descriptions));
  return types.map(({ cweId, description }) => cweId ?? description);
}

function kevDayOf(adps: Fields[], say: Say): string | null {
  const kev = adps.flatMap(otherMetricsIn).find(({ type }) => type === 'kev');
  const { dateAdded } = fieldsOf(kev?.content);
  const day = dayOf(dateAdded);
  if (day) say('Records hold no KEV due date. "npm run kev" adds "kevDue".');
  else if (kev)
    say(`It is in KEV, but the date "${oneLine(dateAdded, 40)}" cannot be read. Run "npm run kev".`);
  else
    say('The record does not mention KEV, but records can lag behind CISA’s catalogue. Run "npm run kev".');
  return day || null;
}

/** CISA's word on exploitation, from the SSVC decision that it adds to a record. */
function assessmentOf(adps: Fields[]): Pick<Vulnerability, 'cisaExploitation' | 'cisaAssessed'> {
  const cisa = adps.filter(({ providerMetadata }) =>
    /^CISA/i.test(oneLine(fieldsOf(providerMetadata).shortName)),
  );
  const { options, timestamp } = fieldsOf(
    cisa.flatMap(otherMetricsIn).find(({ type }) => type === 'ssvc')?.content,
  );
  const words = objectsOf(options).map(({ Exploitation }) => oneLine(Exploitation).toLowerCase());
  const word = (['active', 'poc', 'none'] as const).find((each) => words.includes(each)) ?? null;
  return { cisaExploitation: word, cisaAssessed: (word && dayOf(timestamp)) || null };
}

export function flawOf(id: string, { cna, adps }: Containers, say: Say): Vulnerability {
  for (const tag of itemsOf(cna.tags).map((each) => oneLine(each, 40))) {
    if (/^(?:disputed|unsupported-|exclusively-)/.test(tag))
      say(`The record is tagged "${tag}". Tell readers so.`, 'answer');
  }
  // Only the CNA's tags count: another provider's "vendor advisory" may be another vendor's.
  const tagged = (tag: string): unknown[] =>
    objectsOf(cna.references).flatMap(({ url, tags }) => (itemsOf(tags).includes(tag) ? [url] : []));
  const vendor = looseKey(vendorOf(objectsOf(cna.affected)[0] ?? {}));
  const onVendorsSite = objectsOf(cna.references)
    .map(({ url }) => oneLine(url))
    .filter(
      (url) =>
        vendor !== 'github' && URL.parse(url)?.hostname.split('.').at(-2)?.replaceAll('-', '') === vendor,
    );
  const severityWords = otherMetricsIn(cna).flatMap(({ content }) => Object.values(fieldsOf(content)));
  const texts = (list: unknown): string[] =>
    unique(inEnglish(list).map(({ value }) => nameOf(value, Infinity)));
  const workaround = texts(cna.workarounds).join(' ').trim();
  return {
    id,
    cve: id,
    aliases: [],
    title: titleOf(cna.title),
    cwe: cwesOf([weaknessesIn(cna), adps.flatMap(weaknessesIn)], say),
    ...ratingOf([cna, ...adps].flatMap(scoresIn), severityWords, say),
    kevAdded: kevDayOf(adps, say),
    kevDue: null,
    ransomware: false,
    ...assessmentOf(adps),
    exploited: null,
    vendor: null,
    ...ownLinksOf([...tagged('vendor-advisory'), ...onVendorsSite], tagged('patch'), say),
    workaround: (workaround.length <= MAX_WORKAROUND && workaround) || null,
    credits: texts(cna.credits).flatMap((credit) => oneLine(credit, 200) || []),
  };
}
