import { EDITION } from '../match/words';

export const CELL_BREAK = /\t| {2,}|[,;|]/;

/** What may stand between a name and its version: `Grafana (version: "11.6")`, `2.14 -> 2.17`. */
const LEAD = new RegExp(
  `^(?:[-=]>|[\\s\\p{Pd}_/:=@"'([\\].)*\`→]|(?:version|ver|v|is|at|installed|running|firmware|fw|os|build|release|npm)\\b|${EDITION})*`,
  'iu',
);
const NUMBER =
  /^(?:[<>=~^]+ ?)?(?:v|[a-z]{1,2}(?=\d+\.\d))?\d(?:[\w.+~!\p{Pd}]|(?<=\.)\*|:(?=\d)|\([\w.]+\))*/iu;
const FILE_ENDING =
  /(?:[._-](?:x86_64|noarch|amd64|arm64|aarch64|i[36]86|all|linux|windows|darwin|src|rpm|deb|[jwt]ar|t?gz|whl|zip))+$|\.$/;
/** Words that carry a version on: `1.2.0 Build 20231214 Rel.44647`, `8 Update 451`, `2.0 beta`. */
const PART =
  /^(?:build|rel|update|patch|hotfix|hf|sp|cu|rc|alpha|beta|pre(?:view)?|dev|snapshot|nightly|[hpru](?=\d))(?![a-z])/i;
/** A cell may hold a whole document. Its name's versions are near the start. */
const MAX_TEXT = 500;
const DOTTED = /\d\.\d/;
const NO_VERSION = [
  /^\d{4}([-/.])\d\d\1\d\d(?:$|[ T])|^\d\d?([-/.])\d\d?\2(?:19|20)\d\d(?:$| )/, // A date.
  /^[\d.]+ ?(?:[kmgt]i?b|[gm]hz|%|days?|hours?|years?)(?![a-z])/i, // A measure.
];

const withoutLead = (text: string): string => text.replace(LEAD, '');

/** The ranges that are kept for private networks and for examples. Another address looks just like a version. */
export const isAddress = (text: string): boolean =>
  /^(?:10\.\d{1,3}|192\.(?:168|0)|172\.(?:1[6-9]|2\d|3[01])|127\.0|198\.51|203\.0)\.\d{1,3}\.\d{1,3}\b(?!\.)/.test(
    text,
  );

export function looksLikeVersion(cell: string): boolean {
  const text = withoutLead(cell);
  return /^[a-z]{0,2}(?:\d+:)?\d+[.u]\d/i.test(text) && !NO_VERSION.some((pattern) => pattern.test(text));
}

/** A capital may mark another build, as in "13.1-37.241 FIPS", so it is left for the judge. "on web01" is not. */
function belongsToVersion(words: string[], index: number, isPackage: boolean): boolean {
  const [previous = '', word = '', next = ''] = [-1, 0, 1].map((step) =>
    words[index + step]?.replace(/^\(+/, ''),
  );
  if (PART.test(word) || (PART.test(previous) && !/\d/.test(previous) && /^\d/.test(word))) return true;
  if (isPackage || DOTTED.test(word) || (!withoutLead(word) && !PART.test(next))) return false;
  return (
    /^\d/.test(word) ||
    (/^\p{Lu}/u.test(word) && !looksLikeVersion(next)) ||
    (word === 'OS' && PART.test(next))
  );
}

/** The version that a text starts with, and what follows it. */
function takeVersion(text: string, isPackage: boolean): [version: string, rest: string] | null {
  const [number] = NUMBER.exec(text) ?? [];
  if (!number) return null;
  const words = text.slice(number.length).split(' ');
  let count = 1;
  while (!words[0] && count < words.length && belongsToVersion(words, count, isPackage)) count++;
  const tail = words.slice(1, count).join(' ');
  const version = `${number.replace(FILE_ENDING, '')} ${tail.includes('(') ? tail : tail.replace(/\)$/, '')}`;
  return [version.trim(), text.slice(number.length + (tail ? tail.length + 1 : 0))];
}

const partsIn = (version: string): number => /\d+(?:\.\d+)*/.exec(version)?.[0].split('.').length ?? 0;

/** A version further on is the same product's if it is written alike, unless a name stands before it: "OpenSSL/1.1.1". */
function skipToNext(text: string, first = ''): string {
  const next = [...text.matchAll(/(?<=^\/|\s|["'([])v?\d[\w:]*\.\d/gi)].find(({ index }) => {
    const before = text.slice(0, index);
    if (/\b(?:from|installed|firmware)\W*(?:version\W*)?$/i.test(before)) return true;
    return (
      first && partsIn(text.slice(index)) === partsIn(first) && !/\p{Lu}\S*\s+$|protocol $/u.test(before)
    );
  });
  return next ? text.slice(next.index) : '';
}

/**
 * Every version in the text that follows a name, such as both in "v1.6, firmware 1.2.0" and in
 * "3.0.15 amd64 [upgradable from: 3.0.11]". Null when other words come first, which may make it another product.
 */
export function versionsAfter(text: string, isPackage: boolean): string[] | null {
  const versions: string[] = [];
  for (const [index, cell] of text.slice(0, MAX_TEXT).split(CELL_BREAK).entries()) {
    let rest = withoutLead(cell);
    if (index === 0 && rest && !NUMBER.test(rest)) return null;
    if (versions.length === 0 && /^(?:unknown|latest)$/i.test(rest)) versions.push(rest);
    // A number with no dot is a version only in first place, and not as in "2 weeks ago".
    const isFirst = versions.length === 0 && (index === 0 || !/^\d+ \p{Ll}/u.test(rest));
    let isWanted = isFirst && !NO_VERSION.some((pattern) => pattern.test(rest));
    // In aligned columns, a later cell is a description.
    const isProse = index === 0 || !/ {2}|\t/.test(text.slice(0, MAX_TEXT));
    for (; rest; isWanted = false) {
      const taken = (isWanted || looksLikeVersion(rest)) && takeVersion(rest, isPackage);
      if (taken) versions.push(taken[0]);
      const after = taken ? taken[1] : rest.slice(1);
      rest =
        taken && looksLikeVersion(after) ? withoutLead(after) : skipToNext(after, isProse ? versions[0] : '');
    }
  }
  return versions.every(isAddress) ? versions : versions.filter((version) => !isAddress(version));
}
