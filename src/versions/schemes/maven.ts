import { compareDigits, compareLists, compareText, isDigits, parsedOnce } from './order';
import { allOf, anyOf, comparison, readComparisons } from './ranges';
import type { Range, Scheme } from './scheme';

/** A number, a qualifier, or the list that a hyphen or a change between digits and letters opens. */
type Item = string | Item[];

/** Oldest first. The empty one is the release itself, and any other word comes after them all. */
const QUALIFIERS = ['alpha', 'beta', 'milestone', 'rc', 'snapshot', '', 'sp'];
const SYNONYMS = new Map(Object.entries({ ga: '', final: '', release: '', cr: 'rc' }));
const INITIALS = new Map(Object.entries({ a: 'alpha', b: 'beta', m: 'milestone' }));

const parse = parsedOnce((version): Item[] => {
  let list: string[] = [];
  const lists = [list];
  const open = (): number => lists.push((list = []));
  const words = version.toLowerCase().matchAll(/(\d+|[^\d.-]+|(?=[.-]))([.-]?)(?=(\d?))/g);
  for (const [, word = '', separator, digitAfter] of words) {
    if (isDigits(word || '0')) list.push(word || '0');
    else {
      // Maven reads 1.0.rc1 as 1.0-rc1, and 1.0-b2 as 1.0-beta2.
      if (!separator && list.length > 0) open();
      list.push((!separator && digitAfter && INITIALS.get(word)) || (SYNONYMS.get(word) ?? word));
    }
    if (separator !== '.') open();
  }
  return lists.reduceRight<Item[]>((rest, items) => {
    const kept = items.slice(0, items.findLastIndex((item) => !/^0*$/.test(item)) + 1);
    return rest.length > 0 ? [...kept, rest] : kept;
  }, []);
});

function qualifierRank(qualifier: string): string {
  const known = QUALIFIERS.indexOf(qualifier);
  return known < 0 ? `${QUALIFIERS.length}${qualifier}` : String(known);
}

const kindRank = (item: Item): number => (Array.isArray(item) ? 1 : isDigits(item) ? 2 : 0);
/** What a missing item counts as, beside a qualifier, a list and a number. */
const PADDING: Item[] = ['', [], '0'];

function compareItems(left?: Item, right?: Item): number {
  const padding = PADDING[kindRank(left ?? right ?? '')] ?? '';
  const [a, b] = [left ?? padding, right ?? padding];
  if (kindRank(a) !== kindRank(b)) return Math.sign(kindRank(a) - kindRank(b));
  if (Array.isArray(a) || Array.isArray(b)) return compareLists<Item>(a, b, compareItems);
  return isDigits(a) ? compareDigits(a, b) : compareText(qualifierRank(a), qualifierRank(b));
}

function readInterval(interval: string): Range[] | null {
  const [, opening, lower = '', comma, upper = '', closing] =
    /^([[(])([^,]*)(,?)([^,]*)([\])])$/.exec(interval) ?? [];
  if (!opening || [lower, upper].some((version) => version && !maven.isValid(version))) return null;
  if (!comma) return lower && opening === '[' && closing === ']' ? comparison('=', lower) : null;
  return allOf(maven, [
    lower ? comparison(opening === '[' ? '>=' : '>', lower) : [{}],
    upper ? comparison(closing === ']' ? '<=' : '<', upper) : [{}],
  ]);
}

const hasV = (version: string): boolean => /^v\d/i.test(version);

/** Java packages, in the order of Maven 3's ComparableVersion. */
export const maven: Scheme = {
  name: 'maven',
  // Maven orders any text, but "latest" and "${spring.version}" say nothing of what is installed.
  isValid: (version) => /^[\w.+~-]{1,256}$/.test(version) && /\d/.test(version),
  compare(a, b) {
    // To Maven v3.6 is older than 1.0, which is not what a person who types it means.
    return maven.isValid(a) && maven.isValid(b) && hasV(a) === hasV(b)
      ? compareItems(parse(a), parse(b))
      : null;
  },
  firstOfLine: (line) => `${line}-alpha`,
  parseRange(text) {
    if (!/^\s*[[(]/.test(text)) return readComparisons(maven, text);
    const tight = text.trim().replace(/\s*([[\](),])\s*/g, '$1');
    return anyOf(tight.split(/(?<=[\])]),/).map(readInterval));
  },
};
