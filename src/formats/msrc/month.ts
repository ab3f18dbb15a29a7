import { maxBy, partition, uniq } from 'es-toolkit';
import { rateVector, vectorProblem } from '../../advisory/cvss';
import { CVE_ID } from '../../advisory/flaws';
import { compareNames } from '../../advisory/products';
import { MONTH_NAMES } from '../../calendar/day';
import type { Note, Refused, Risk } from '../draft/types';
import { readMsrcDocument, type Entry } from './document';
import { rowsOf, type ReleaseRows } from './rows';

export interface MonthName {
  /** Microsoft's: `2025-Oct`. */
  id: string;
  /** `October 2025` */
  inWords: string;
}

/** From `2025-Oct`, `2025-10` or `October 2025`. */
export function readMonthName(typed: string): MonthName | null {
  const parts = typed
    .trim()
    .toLowerCase()
    .split(/[\s,\u2010-\u2015-]+/);
  const [[year], [month = '', extra]] = partition(parts, (part) => /^20\d\d$/.test(part));
  const name = MONTH_NAMES.find(
    (each, index) => +month === index + 1 || (month.length > 2 && each.toLowerCase().startsWith(month)),
  );
  return year && name && !extra && parts.length === 2
    ? { id: `${year}-${name.slice(0, 3)}`, inWords: `${name} ${year}` }
    : null;
}

export interface Month extends MonthName {
  /** Microsoft's own flaws that need a customer's action, the exploited first. */
  flaws: Entry[];
  releases: ReleaseRows[];
  /** The entries that are left out: flaws in services that Microsoft mended itself, and all that are not its own. */
  mended: Entry[];
  others: Entry[];
  notes: Note[];
}

const guideLink = (cve: string): string => `https://msrc.microsoft.com/update-guide/vulnerability/${cve}`;

/** A flaw as a writer would type it. Its title is made from facts, since Microsoft's words are not ours to reuse. */
export function flawKeys({ id, impact, component, title, cwe, vectors, isExploited }: Entry): object {
  const cvss = maxBy(
    vectors.filter((vector) => vectorProblem(vector) === null),
    (vector) => rateVector(vector).score,
  );
  return {
    cve: id,
    title:
      impact && component ? `${impact.charAt(0)}${impact.slice(1).toLowerCase()} in ${component}` : title,
    cwe: uniq(cwe.filter((each) => /^CWE-[1-9]\d{0,5}$/.test(each))).join(', '),
    cvss,
    scoredBy: cvss && 'Microsoft',
    exploited: isExploited ? { source: guideLink(id) } : null,
    link: guideLink(id),
  };
}

/** Where a document does not say who gave an id, it tells by the product. */
function isMicrosofts({ id, assigner, title, products }: Entry): boolean {
  if (!CVE_ID.test(id)) return false;
  if (assigner) return /\bmicrosoft\b/i.test(assigner);
  return !/^Chromium\b/.test(title) && !products.every(({ name }) => /Mariner|Azure Linux/.test(name));
}

export function readMonth(text: string): Month | Refused {
  const document = readMsrcDocument(text);
  if ('refusal' in document) return document;
  const name = readMonthName(document.id);
  if (!name)
    return {
      refusal: 'It names no month, as Microsoft’s documents do. Fix: Give the XML (CVRF) of one month.',
    };
  const [own, others] = partition(document.entries, isMicrosofts);
  const [needed, mended] = partition(own, ({ needsAction }) => needsAction);
  if (needed.length === 0)
    return {
      refusal: `It lists no flaw of Microsoft’s that needs action, among ${document.entries.length} entries. Fix: Try again once the month’s updates are out.`,
    };
  // An id that is listed twice is one flaw, with the products of both entries.
  const flaws = [...new Map(needed.map((entry) => [entry.id, entry])).values()]
    .map((entry) => ({
      ...entry,
      isExploited: needed.some(({ id, isExploited }) => id === entry.id && isExploited),
    }))
    .sort((a, b) => Number(b.isExploited) - Number(a.isExploited) || compareNames(a.id, b.id));
  const releases = rowsOf(needed);
  const about = (entries: Entry[], text: string, risk?: Risk): Note[] =>
    entries.map(({ id }) => ({ about: id, text, risk }));
  const notes = [
    ...about(
      [...others, ...mended].filter(({ isExploited }) => isExploited),
      'Exploited, and left out because it is not Microsoft’s own or needs no action. Add it if your readers must act.',
      'answer',
    ),
    ...releases.flatMap((release) => release.notes),
    ...about(
      flaws.filter(({ products }) => products.length === 0),
      'Microsoft lists no product.',
    ),
    ...about(
      flaws.filter(({ hasWorkaround }) => hasWorkaround),
      'Microsoft gives a workaround. Add it in your own words.',
    ),
  ];
  return { ...name, flaws, releases, mended, others, notes };
}
