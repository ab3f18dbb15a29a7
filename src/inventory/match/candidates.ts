import { packageKey, type Purl } from '../../advisory/purl';
import type { Described } from '../inventory';
import type { Catalogue } from './catalogue';
import {
  cpeKey,
  isInstaller,
  namesOfPackage,
  isOtherPackage,
  isOtherProduct,
  packagesIn,
  readCpe,
} from './identifiers';
import type { Name } from './names';
import { isPackage, type Subject } from './subjects';
import { keyOf } from './words';

/** What an item may be, before its version is looked at. */
export interface Candidates {
  exact: Subject[];
  family: Subject[];
  /** Products that only a build can show it to be, since its name has other words or another number. */
  distant: Subject[];
}

const NONE: Candidates = { exact: [], family: [], distant: [] };
/** "Dashboards for Grafana" is not Grafana. */
const ABOUT_ANOTHER = /\b(?:for|on|of|with|from) $/i;
const ONLY_A_VERSION = /^[\s\p{Pd}_/:@,.([]*(?:$|(?:version |[vr])?\d)/iu;

const subjectsOf = (name?: Name): Subject[] => (name ? [...name.exact, ...name.family] : []);

/** The products whose names differ from this one only from its number on: for "Windows 10", every Windows. */
export const siblingsOf = (name: string, { names }: Catalogue): Subject[] =>
  subjectsOf(names.get(keyOf(name).replace(/\d.*/, '')));

function productsCalled(text: string, catalogue: Catalogue): Candidates {
  const whole = catalogue.names.get(keyOf(text));
  const mentions = whole ? [{ name: whole, start: 0, end: text.length }] : catalogue.findMentions(text);
  const own = mentions.filter(({ start }) => !ABOUT_ANOTHER.test(text.slice(0, start)));
  const name = own.find(
    (each, index) => (index === 0 || each.name.isSpelledOut) && ONLY_A_VERSION.test(text.slice(each.end)),
  )?.name;
  // "Windows 11 Famille" is Windows 11 only if it has one of its builds.
  if (!name)
    return {
      ...NONE,
      distant: own.flatMap((each) => (/\d/.test(each.name.key) ? subjectsOf(each.name) : [])),
    };
  // Windows 11 often reports itself as "Windows 10". A product's whole name is not overruled in that way.
  const isWholeName = [...name.exact].some(({ rows }) => rows.length > 0);
  const distant = name.family.size > 0 && !isWholeName ? siblingsOf(name.key, catalogue) : [];
  return { exact: [...name.exact], family: [...name.family], distant };
}

/** A registry's `chrome` is not short for Google Chrome. */
function packagesCalled(text: string, { names }: Catalogue): Candidates {
  const name = names.get(keyOf(text));
  return name?.isSpelledOut ? { ...NONE, exact: [...name.exact] } : NONE;
}

/** Another article may name the same product without its purl, or the same purl under another name. */
function withTwins(subject: Subject, { withKey }: Catalogue): Subject[] {
  const samePackage = subject.purl ? withKey(packageKey(subject.purl)) : [];
  return [
    subject,
    ...withKey(subject.key).filter(({ purl }) => !purl),
    ...samePackage.filter(({ purl }) => !purl?.release || purl.release === subject.purl?.release),
  ];
}

/** A name of three letters says little: Cisco's IOS is not Apple's. */
const isOtherVendors = ({ label, vendor }: Described, subject: Subject): boolean =>
  !!vendor &&
  !subject.purl &&
  keyOf(label).length <= 3 &&
  !keyOf(vendor).includes(keyOf(subject.vendor).slice(0, 4));

/** The products that an item's identifiers lead to, and those that its names do unless an identifier rules them out. */
export function candidatesFor(item: Described, purl: Purl | null, catalogue: Catalogue): Candidates {
  const cpes = (item.cpes ?? []).flatMap((text) => readCpe(text) ?? []);
  const packages = purl ? packagesIn(purl) : [];
  const own = purl
    ? packages.flatMap(namesOfPackage)
    : [item.label, ...(item.vendor ? [`${item.vendor} ${item.label}`] : [])];
  const texts = new Set([...own, ...(item.names ?? [])]);
  const named = [...texts].map((text) =>
    (isPackage(purl) ? packagesCalled : productsCalled)(text, catalogue),
  );
  const isRuledOut = (subject: Subject): boolean =>
    (!!purl && isOtherPackage(purl, subject)) ||
    (cpes.length > 0 && cpes.every((cpe) => isOtherProduct(cpe, subject))) ||
    isOtherVendors(item, subject);
  const byName = (list: keyof Candidates): Subject[] =>
    [...new Set(named.flatMap((each) => each[list]))].filter((subject) => !isRuledOut(subject));

  const byCpe = purl && isInstaller(purl) ? [] : cpes.map(cpeKey).flatMap(catalogue.withKey);
  const exact = new Set([
    ...packages.map(packageKey).flatMap(catalogue.withKey),
    ...byCpe,
    ...byName('exact'),
  ]);
  // What rules a product out rules out its family too.
  if (exact.size === 0 && named.some((each) => each.exact.length > 0)) return NONE;
  const twins = new Set([...exact].flatMap((subject) => withTwins(subject, catalogue)));
  return { exact: [...twins], family: byName('family'), distant: byName('distant') };
}
