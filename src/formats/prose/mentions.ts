/** What a record's sentences say of versions: "Widget 2.0 through 2.4" is a range, and "upgrade to 2.5" a fix. */
import { fixesIn } from './fixes';
import {
  ALL_VERSIONS,
  AND_NEWER,
  AND_OLDER,
  clausesOf,
  leadOf,
  NAME,
  productsIn,
  spotsIn,
  wordsOf,
} from './spots';

export interface Mention {
  /** A `version` is only named, as in "a flaw in 2.1". A `start` has no end, as in "since 2.1". */
  kind: 'range' | 'version' | 'start' | 'fix';
  /** In signs, as in `>= 2.0, <= 2.4`. */
  versions: string;
  /** The positions of the products that it is said of. Empty if the text has named none so far. */
  products: number[];
  /** It follows a name that the record does not list, such as "Widget Cloud", so it may be another product's. */
  mayBeAnothers?: boolean;
}

const BEFORE =
  /(?:before|prior to|(?:earlier|older|lower|less) than|below|until|up to (?:but )?(?:not including|excluding)|<)$/;
const THROUGH = /(?:(?:up|prior) to and including|up to|through|thru|<=|≤|^(?:to|-|–))$/;
const FROM = /(?:from|since|starting (?:in|with|at)|introduced in|between|after|>=?|≥)$/;
const NEXT_IN_LIST = /^(?:and|or|and\/or)?$/;
const UNLISTED_NAME = /(?:[,;]|\band) (?:\S+ )*\p{Lu}\p{L}+(?: versions?)? $/u;
const UNAFFECTED = /(?:\bnot|\bnever|n['’]t) (?:be |been )?(?:affect|vulnerable|impact)|\bunaffected/i;
const ABOUT_FIX = /\b(?:fix|patch(?! \d)|upgrad|backport|cherry)/i;

const signIn = (words: string): string => (BEFORE.test(words) ? '<' : THROUGH.test(words) ? '<=' : '');
const isOnlySign = (words: string): boolean =>
  !!signIn(words) && /^(?:and|but|all)? ?$/.test(words.replace(BEFORE, '').replace(THROUGH, ''));

/** The affected versions in a clause. Each is said of the products that were named last. */
function affectedIn(clause: string, named: number[]): Mention[] {
  const mentions: Mention[] = [];
  const spots = spotsIn(clause);
  let [products, mayBeAnothers] = [named, false];
  let previous = { start: '', sign: '', lead: '', isNamed: false };
  const add = (kind: Mention['kind'], versions: string): void =>
    void mentions.push({ kind, versions, products, mayBeAnothers });
  for (const spot of spots) {
    const { before, after } = spot;
    const lead = leadOf(spot);
    const isUnlisted =
      spot !== spots[0] && UNLISTED_NAME.test(before) && !/\b(?:All|Versions?) $/.test(before);
    mayBeAnothers = isUnlisted || (mayBeAnothers && spot.products.length === 0);
    if (spot.products.length > 0) ({ products } = spot);

    const ownSign = previous.lead.endsWith('between') && lead === 'and' ? '<=' : signIn(lead);
    const endsRange =
      ownSign && previous.start && (FROM.test(previous.lead) || (isOnlySign(lead) && !spot.products.length));
    // In "before 1.2.3 and 2.0.5" the word governs both. In "before 1.2.3, 2.0 before 2.0.5" it does not.
    const isNext = NEXT_IN_LIST.test(lead);
    const sharedSign = isNext && !isOnlySign(wordsOf(after)) ? previous.sign : '';
    const sign = ownSign || (AND_OLDER.test(after) ? '<=' : sharedSign);
    const isLine = ALL_VERSIONS.test(after) || /\ball(?: of)?$/.test(lead) || /\.[x*]$/i.test(spot.version);
    const version = isLine ? `${spot.version.replace(/(?:\.[x*])+$/i, '')}.*` : spot.version;
    const isStart = FROM.test(lead) || AND_NEWER.test(after);
    // "TLS 1.3" and "a score of 9.8" are not the product's versions.
    const followsName = /(?:versions?|releases?|§|are)\W*$/i.test(before.replace(NAME, '§'));
    const isNamed =
      isLine || isStart || followsName || /\d\.\d+\.\d/.test(version) || (isNext && previous.isNamed);

    if (endsRange && previous.isNamed) mentions.pop();
    if (endsRange) add('range', `>= ${previous.start}, ${ownSign} ${version}`);
    else if (sign || isLine) add('range', `${sign} ${version}`.trim());
    else if (isNamed) add(isStart ? 'start' : 'version', version);
    previous = {
      start: sign ? '' : version,
      sign: endsRange || AND_OLDER.test(after) ? '' : sign,
      lead,
      isNamed,
    };
  }
  if (productsIn(clause).length > 0) products = productsIn(clause);
  if (spots.length === 0 && /\b(?:affects|in) all versions(?: of \S+)?\.?$/i.test(clause))
    add('range', 'all versions');
  return mentions;
}

/** `names` holds each product's names. */
export function mentionsIn(descriptions: string[], solutions: string[], names: string[][]): Mention[] {
  const fixesOf = (clause: string, isSolution: boolean): Mention[] =>
    fixesIn(clause, isSolution).map(({ version, products }) => ({
      kind: 'fix',
      versions: version,
      products,
    }));
  const steps = solutions.flatMap((text) => text.split('\n', 200));
  const mentions = clausesOf(steps, names).flatMap((clause) => fixesOf(clause, true));
  let named: number[] = [];
  for (const clause of clausesOf(descriptions, names)) {
    const fixes = fixesOf(clause, false);
    const affected: Mention[] = UNAFFECTED.test(clause) ? [] : affectedIn(clause, named);
    // "Upgrade from 2.0.4 to 2.0.5" looks like a range, and "the fix in 2.0.5" like an affected version.
    const isAboutFix = ({ kind, versions }: Mention): boolean =>
      kind === 'range'
        ? fixes.some((fix) => versions.endsWith(`<= ${fix.versions}`))
        : fixes.length > 0 || ABOUT_FIX.test(clause);
    mentions.push(...fixes, ...affected.filter((each) => !isAboutFix(each)));
    named = affected.at(-1)?.products ?? named;
  }
  return mentions;
}
