/** What a record's sentences say of versions: "Widget 2.0 through 2.4" is a range, and "upgrade to 2.5" a fix. */
import { clausesOf, NAME, productsIn, spotsIn, wordsOf, type Spot } from './spots';

export interface Mention {
  /** A `version` is only named, as in "a flaw in version 2.1". */
  kind: 'range' | 'version' | 'fix';
  /** In signs, as in `>= 2.0, <= 2.4`. */
  versions: string;
  /** The positions of the products that it is said of. Empty if the text has named none so far. */
  products: number[];
}

const BEFORE =
  /(?:before|prior to|(?:earlier|older|lower|less) than|below|until|up to (?:but )?(?:not including|excluding)|<)$/;
const THROUGH = /(?:(?:up|prior) to and including|up to|through|thru|<=|≤|^(?:to|-|–))$/;
const FROM = /(?:from|since|starting (?:in|with|at)|introduced in|between|after|>=?|≥)$/;
const AND_OLDER =
  /^,? \(?(?:and|or) (?:all )?(?:below|earlier|prior(?! to)|older|lower|previous|before(?! v?\d| version))\b\)?/i;
const AND_NEWER = /^,? \(?(?:and|or) (?:an? )?(?:above|later|newer|higher|greater)\b\)?/i;
const ALL_VERSIONS = /^ \(?all versions\)?(?! (?:before|prior|up to|through))/i;
const NEXT_IN_LIST = /^(?:and|or|and\/or)?$/;
const MOVE = /\b(?:upgrad|updat|migrat|install)/;
const FIXED_IN =
  /\b(?:fixed|patched|resolved|addressed|remediated|corrected|(?:fix|patch)\w* (?:is|are) (?:available|included)) (?:in|with|as of|starting (?:in|with))$/;
const IS_THE_FIX =
  /^ (?:(?:contains?|includes?|has) (?:a |the )?(?:patch|fix)|fix(?:es)?|patch(?:es)?|address(?:es)?|resolves?)\b/i;
const NO_FIX = /\b(?:not|incomplete|insufficient|partial\w*|bypass\w*)\b/;
const UNAFFECTED = /(?:\bnot|\bnever|n['’]t) (?:be |been )?(?:affect|vulnerable|impact)|\bunaffected/i;

/** The words before a version, without those that belong to the one before it. */
const leadOf = ({ before }: Spot): string =>
  wordsOf(before.replace(AND_OLDER, '').replace(AND_NEWER, '').replace(ALL_VERSIONS, ''));
const signIn = (words: string): string => (BEFORE.test(words) ? '<' : THROUGH.test(words) ? '<=' : '');
const isOnlySign = (words: string): boolean =>
  !!signIn(words) && /^(?:and|but|all)? ?$/.test(words.replace(BEFORE, '').replace(THROUGH, ''));

/** "Upgrade to Widget Pro 3.0" gives no fix for Widget, since another word stands before the version. */
function fixesIn(clause: string, isSolution: boolean): Mention[] {
  const fixes: Mention[] = [];
  let [soFar, products, isFix] = ['', [] as number[], false];
  for (const spot of spotsIn(clause)) {
    const lead = leadOf(spot);
    soFar += ` ${lead}`;
    if (NO_FIX.test(soFar)) break;
    const isMove = MOVE.test(soFar) && /\b(?:(?<!prior |up )to|install|at least)$/.test(lead);
    const opensList = isSolution && /(?:resolv|fix|address).*:$/.test(lead);
    const isNext: boolean = isFix && /(?:^|\b(?:and|or))$/.test(lead);
    isFix = isMove || opensList || isNext || FIXED_IN.test(lead) || IS_THE_FIX.test(spot.after);
    if (spot.products.length > 0) ({ products } = spot);
    if (isFix) fixes.push({ kind: 'fix', versions: spot.version, products });
  }
  return fixes;
}

/** The affected versions in a clause. Each is said of the products that were named last. */
function affectedIn(clause: string, named: number[]): Mention[] {
  const mentions: Mention[] = [];
  const spots = spotsIn(clause);
  let products = named;
  let previous = { start: '', sign: '', lead: '', counts: false };
  for (const spot of spots) {
    const { before, after } = spot;
    const lead = leadOf(spot);
    const own = previous.lead.endsWith('between') && lead === 'and' ? '<=' : signIn(lead);
    const endsRange =
      own && previous.start && (FROM.test(previous.lead) || (isOnlySign(lead) && spot.products.length === 0));
    if (spot.products.length > 0) ({ products } = spot);
    // In "before 1.2.3 and 2.0.5" the word governs both. In "before 1.2.3, 2.0 before 2.0.5" it does not.
    const isNext = NEXT_IN_LIST.test(lead);
    const shared = isNext && !isOnlySign(wordsOf(after)) ? previous.sign : '';
    const sign = own || (AND_OLDER.test(after) ? '<=' : shared);
    const isLine =
      ALL_VERSIONS.test(after) || /\ball (?:of )?$/.test(`${lead} `) || /\.[x*]$/i.test(spot.version);
    const version = isLine ? `${spot.version.replace(/(?:\.[x*])+$/i, '')}.*` : spot.version;
    // "TLS 1.3" and "a score of 9.8" are not the product's versions.
    const counts =
      (isNext && previous.counts) ||
      FROM.test(lead) ||
      /\d\.\d+\.\d/.test(version) ||
      /(?:versions?|releases?|§|are)\W*$/i.test(before.replace(NAME, '§'));

    if (endsRange && previous.counts) mentions.pop();
    if (endsRange)
      mentions.push({ kind: 'range', versions: `>= ${previous.start}, ${own} ${version}`, products });
    else if (sign || isLine)
      mentions.push({ kind: 'range', versions: `${sign} ${version}`.trim(), products });
    else if (counts) mentions.push({ kind: 'version', versions: version, products });
    previous = {
      start: sign ? '' : version,
      sign: endsRange || AND_OLDER.test(after) ? '' : sign,
      lead,
      counts: counts || isLine,
    };
  }
  if (spots.length === 0 && /\b(?:affects|in) all versions(?: of \S+)?\.?$/i.test(clause))
    mentions.push({
      kind: 'range',
      versions: 'all versions',
      products: productsIn(clause).length > 0 ? productsIn(clause) : named,
    });
  return mentions;
}

/** `names` holds each product's names. */
export function mentionsIn(descriptions: string[], solutions: string[], names: string[][]): Mention[] {
  const steps = clausesOf(
    solutions.flatMap((text) => text.split('\n', 200)),
    names,
  );
  const mentions = steps.flatMap((clause) => fixesIn(clause, true));
  let named: number[] = [];
  for (const clause of clausesOf(descriptions, names)) {
    const fixes = fixesIn(clause, false);
    const affected: Mention[] = UNAFFECTED.test(clause) ? [] : affectedIn(clause, named);
    // "Upgrade from 2.0.4 to 2.0.5" looks like a range, and "the fix in 2.0.5" like an affected version.
    const isAboutFix = ({ kind, versions }: Mention): boolean =>
      kind === 'version'
        ? fixes.length > 0 || /\b(?:fix|patch|upgrad|backport|cherry)/i.test(clause)
        : fixes.some((fix) => versions.endsWith(`<= ${fix.versions}`));
    mentions.push(...fixes, ...affected.filter((each) => !isAboutFix(each)));
    named = affected.at(-1)?.products ?? named;
  }
  return mentions;
}
