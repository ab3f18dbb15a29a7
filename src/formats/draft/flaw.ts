/** The parts of a flaw that every format gives in the same way. */
import { rateVector, vectorProblem } from '../../advisory/cvss';
import type { Vulnerability } from '../../advisory/model';
import { severityNamed } from '../../advisory/severity';
import { inShort } from '../../text/in-short';
import { toUri } from '../uri';
import { nameOf, oneLine, unique } from './text';
import type { Say } from './types';

export interface Score {
  vector: string;
  /** The number that the record gives beside it. */
  stated?: unknown;
  by: string;
}

const MAX_LINK = 500;
const MAX_LISTED = 10;

/** Red Hat, Apache and GitHub have two words of their own. */
const severityIn = (word: unknown): Vulnerability['severity'] =>
  severityNamed(
    oneLine(word)
      .replace(/^moderate$/i, 'Medium')
      .replace(/^important$/i, 'High'),
  );

/** By the first sound vector, or else by the first of `words` that is a severity. */
export function ratingOf(
  scores: Score[],
  words: unknown[],
  say: Say,
): Pick<Vulnerability, 'rating' | 'severity' | 'scoredBy'> {
  const chosen = scores.find(({ vector }) => vectorProblem(vector) === null);
  if (!chosen) say('No CVSS 3 or 4 vector can be used, so the flaw has no score.');
  for (const { vector, by } of scores.filter(({ vector }) => vector !== chosen?.vector)) {
    const why = vectorProblem(vector) ?? 'a flaw shows one vector';
    say(`The vector "${vector}"${by && ` by ${by}`} was left out: ${why}.`);
  }
  if (!chosen) {
    const severity = words.map(severityIn).find((each) => each && each !== 'None') ?? null;
    return { rating: null, severity, scoredBy: null };
  }
  const rating = rateVector(chosen.vector);
  if (typeof chosen.stated === 'number' && chosen.stated !== rating.score) {
    say(`The record states a score of ${chosen.stated}, but its vector's base score is ${rating.score}.`);
  }
  return { rating, severity: rating.severity, scoredBy: chosen.by || null };
}

/** The CWE ids in the first of the lists of texts that names any. */
export function cwesOf(lists: unknown[][], say: Say): string[] {
  const ids = lists.map((texts) =>
    texts.flatMap((text) => oneLine(text).match(/\bCWE-[1-9]\d{0,5}\b/g) ?? []),
  );
  const kept = unique(ids.find((list) => list.length > 0) ?? []).slice(0, MAX_LISTED);
  const others = unique(ids.flat()).filter((cwe) => !kept.includes(cwe));
  if (kept.length === 0) say('The record names no CWE.');
  if (others.length > 0) say(`The record also names ${inShort(others, MAX_LISTED)}, left out of "cwe".`);
  return kept;
}

export const titleOf = (value: unknown): string | null => nameOf(value, 160) || null;

/** Empty for anything but a whole web address. A relative one would point into this site. */
function webAddress(value: unknown): string {
  const url = oneLine(value);
  if (!/^https?:\/\/\S+$/i.test(url) || !URL.canParse(url)) return '';
  const uri = toUri(url, url);
  return uri.length <= MAX_LINK && URL.canParse(uri) && !new URL(uri).hostname.endsWith('.invalid')
    ? uri
    : '';
}

export function linksOf(urls: unknown[], say: Say): string[] {
  for (const url of urls.filter((each) => !webAddress(each))) {
    say(`The reference "${oneLine(url, 120)}" is not a usable web address, so it is not linked.`);
  }
  return unique(urls.map(webAddress).filter(Boolean));
}

/** A flaw's own links, from the references that its record marks as advisories and as patches. */
export function ownLinksOf(
  pages: unknown[],
  patches: unknown[],
  say: Say,
): Pick<Vulnerability, 'link' | 'patchLink'> {
  const [[link = null], [patch = null, second]] = [linksOf(pages, say), linksOf(patches, say)];
  if (!link) say('No reference is marked as the vendor’s advisory. Choose one from the references.');
  if (second) say('Several references are marked as patches. Choose "patchLink" from them.');
  return { link, patchLink: second ? null : patch };
}
