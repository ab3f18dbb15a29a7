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
  /(?:[._-](?:x86_64|noarch|amd64|arm64|aarch64|i[36]86|all|src|rpm|deb|[jwt]ar|t?gz|whl|zip))+$|\.$/;
/** Words that carry a version on: `1.2.0 Build 20231214 Rel.44647`, `8 Update 451`, `2.0 beta`. */
const PART =
  /^(?:build|rel|update|patch|hotfix|hf|sp|cu|rc|alpha|beta|pre(?:view)?|dev|snapshot|nightly|[hpru](?=\d))(?![a-z])/i;
const DOTTED = /\d\.\d/;
const NO_VERSION = [
  /^\d{4}([-/.])\d\d\1\d\d(?:$|[ T])|^\d\d?([-/.])\d\d?\2(?:19|20)\d\d(?:$| )/, // A date.
  /^[\d.]+ ?(?:[kmgt]i?b|[gm]hz|%)(?![a-z])/i, // A size.
];

export const withoutLead = (text: string): string => text.replace(LEAD, '');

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
  return [version.trim(), words.slice(count).join(' ')];
}

/**
 * Every version in the text that follows a name, such as both in "v1.6, firmware 1.2.0" and in
 * "3.0.15 amd64 [upgradable from: 3.0.11]". Null when other words come first, which may make it another product.
 */
export function versionsAfter(text: string, isPackage: boolean): string[] | null {
  const versions: string[] = [];
  for (const [index, cell] of text.split(CELL_BREAK).entries()) {
    let rest = withoutLead(cell);
    if (index === 0 && rest && !NUMBER.test(rest)) return null;
    if (versions.length === 0 && /^unknown$/i.test(rest)) versions.push(rest);
    while (rest) {
      const isWanted =
        looksLikeVersion(rest) || (versions.length === 0 && !NO_VERSION.some((each) => each.test(rest)));
      const taken = isWanted && takeVersion(rest, isPackage);
      if (taken) versions.push(taken[0]);
      rest = withoutLead(taken ? taken[1] : (/\b(?:from|installed|firmware)\b(.*)/i.exec(rest)?.[1] ?? ''));
    }
  }
  return versions.every(isAddress) ? versions : versions.filter((version) => !isAddress(version));
}
