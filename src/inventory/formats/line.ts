import { unread, type Described, type Entry } from '../inventory';
import type { FindMentions } from '../match/mentions';
import { identifiersAmong, readComponent } from './component';
import { phrasesIn, productNamedIn, withoutQualifiers, withVersions, type Phrase } from './phrases';
import { CELL_BREAK, isAddress, versionsAfter } from './versions';

export const MAX_LINE = 2000;
const IDENTIFIER = /\b(?:pkg|cpe):[^\s,;"'|`)\]]*/gi;
/** Where an unknown product's version starts, the surest sign first: a cell, 1.2, 43-1, `name@1`, `name-1.2`, 7. */
const VERSION_STARTS = [
  /(?:\t| {2}|[,;|])[\s"]{0,80}v?\d+(?:[.:~+\s"-]|$)/i,
  / \(?[a-z]?(?:\d+:)?\d+\.\w/i,
  / \d+[-~+:]\w/,
  /(?<=.)[@=][<>~^v]?\d/,
  /[/:_-]v?\d+[.:]\d/,
  / v?\d\S*$/,
];
const HOW = 'Write the product and then its version.';

/** In a longer row, a cell that nothing marks as the product may be a password. */
const isRow = (text: string): boolean => text.split(/[\t,;|]/).length > 3;

export function unreadLine(place: string, text: string, problem: string, findMentions: FindMentions): Entry {
  return unread(
    place,
    text.split(CELL_BREAK).length > 1 ? '' : text,
    problem,
    productNamedIn(text, findMentions),
  );
}

function readUnknown(text: string): Entry | null {
  const start = VERSION_STARTS.map((pattern) => text.search(pattern)).find((index) => index > 0);
  if (start === undefined || isRow(text)) return null;
  const before = text.slice(0, start).trimEnd();
  const name = /^"([^"]+)"$/.exec(before)?.[1] ?? before.split(CELL_BREAK).at(-1) ?? '';
  const label = name.replace(/^[^\p{L}\d@=.<]+|(?:\s(?:version|ver\.?|v\.?|build))?[\s:="'\p{Pd}]*$/giu, '');
  const [version] = versionsAfter(text.slice(start), false) ?? [];
  return /\p{L}/u.test(label) && version && !isAddress(version) ? { label, version } : null;
}

/** A line of `dpkg -l` ends in a description, such as "Bindings for Python 3", and one of `npm ls` in a path. */
function isInDescription({ before, after, versions }: Phrase): boolean {
  const cells = before.split(/\t| {2,}/);
  const followsVersion = cells
    .slice(0, -1)
    .flatMap((cell) => cell.split(' '))
    .some(
      (word) =>
        /^\d+[.:~+-]\w|^\d{6}/.test(word) && !/^\d{4}-\d\d-|^\d\d:\d\d\b/.test(word) && !isAddress(word),
    );
  const isProse = `${cells.at(-1)} ${after.split(/\t| {2,}/)[0]}`.trim().split(/ +/).length > 1;
  const hasWholeVersion = versions?.some((version) => /\d\.\d+\.\d/.test(version));
  if (!versions?.length) return followsVersion || /\d\.\d.*\/$/.test(before);
  return followsVersion && isProse && !hasWholeVersion;
}

/** "Grafana Agent 0.4" and "nginx exporter 1.1" name other products. "Grafana on web01 is 11.6" does not. */
function readLongerName({ label, after }: Phrase): Described | null {
  const words = /^\p{Ll}+$/u.test(label) ? /^ \p{L}+(?=\s)/u : /^(?: \p{Lu}[\p{L}\d-]*)+/u;
  const [more] = words.exec(after) ?? [];
  const [version] = (more && versionsAfter(after.slice(more.length), false)) || [];
  return version ? { label: label + more, version } : null;
}

/** Reads the items on one line: purls, CPEs, and each known product that a version follows, whatever surrounds it. */
export function readLine(whole: string, place: string, findMentions: FindMentions): Entry[] {
  if (whole.length > MAX_LINE)
    return [unreadLine(place, whole, 'It is too long to be one item.', findMentions)];
  const identifiers = whole.match(IDENTIFIER) ?? [];
  const text = withoutQualifiers(whole.replace(IDENTIFIER, ' ').replace(/^(?:[-*•]|\d+[.)]) +/, ''));
  const phrases = phrasesIn(text, findMentions).filter((phrase) => !isInDescription(phrase));
  const read = phrases.map((phrase) =>
    phrase.versions?.length ? withVersions(phrase.label, phrase.versions) : readLongerName(phrase),
  );
  const items = read.filter((item) => item !== null);
  if (identifiers.length > 0) {
    const [version] = (identifiers.length === 1 && !whole.includes('@') && versionsAfter(text, true)) || [];
    return [
      ...identifiers.flatMap((each) => readComponent({ ...identifiersAmong([each]), version }, place)),
      ...items,
    ];
  }

  const [only] = phrases;
  if (only && phrases.length === 1 && !/[\p{L}\d]/u.test(only.before + only.after))
    return [withVersions(only.label, [])];
  // A shortened name, such as "Office", may be an ordinary word.
  const missed = phrases.find(
    ({ isSpelledOut, label }, index) => !read[index] && (isSpelledOut || /\d/.test(label)),
  );
  if (missed)
    return [
      ...items,
      unreadLine(place, text, `No version follows the name. ${HOW}`, () => findMentions(missed.label)),
    ];
  if (items.length > 0) return items;
  return [
    readUnknown(text) ?? unreadLine(place, text, `No product and version were found. ${HOW}`, findMentions),
  ];
}
