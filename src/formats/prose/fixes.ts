import { leadOf, spotsIn } from './spots';

export interface NamedFix {
  version: string;
  /** The positions of the products that it is said of. Empty if the clause names none. */
  products: number[];
}

const MOVE = /\b(?:upgrad|updat|migrat|install)/;
const FIXED_IN =
  /\b(?:fixed|patched|resolved|addressed|remediated|corrected|(?:fix|patch)\w* (?:is|are) (?:available|included)) (?:in|with|as of|starting (?:in|with))$/;
const IS_THE_FIX =
  /^ (?:(?:contains?|includes?|has) (?:a |the )?(?:patch|fix)|fix(?:es)?|patch(?:es)?|address(?:es)?|resolves?)\b/i;
const NO_FIX = /\b(?:not|incomplete|insufficient|partial\w*|bypass\w*)\b/;

/** The fixes that a clause names. "Upgrade to Widget Pro 3.0" gives none for Widget, since another word stands between. */
export function fixesIn(clause: string, isSolution: boolean): NamedFix[] {
  const fixes: NamedFix[] = [];
  let [earlier, products, isFix] = ['', [] as number[], false];
  for (const spot of spotsIn(clause)) {
    const lead = leadOf(spot);
    const words = `${earlier} ${lead}`.trim();
    if (NO_FIX.test(words)) break;
    // "Upgrade from 1.0 to 1.4" names a fix, and "the update service in 1.0 to 1.4" does not.
    const isMove =
      lead === 'to'
        ? /\b(?:upgrad|updat|migrat)(?:e|ing)(?: from)?$/.test(earlier)
        : MOVE.test(words) && /\b(?:(?<!prior |up )to|install|at least)$/.test(lead);
    const opensList = isSolution && /(?:resolv|fix|address).*:$/.test(lead);
    const isNext: boolean = isFix && /(?:^|\b(?:and|or))$/.test(lead);
    isFix = isMove || opensList || isNext || FIXED_IN.test(lead) || IS_THE_FIX.test(spot.after);
    if (spot.products.length > 0) ({ products } = spot);
    if (isFix) fixes.push({ version: spot.version, products });
    earlier = words;
  }
  return fixes;
}
