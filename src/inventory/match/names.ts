import { namesOfPackage } from './identifiers';
import { isPackage, type Subject } from './subjects';
import { IS_EDITION, keyOf } from './words';

/** Something that people call a product, or a family of products. */
export interface Name {
  key: string;
  text: string;
  /** The products that have this name. */
  exact: Set<Subject>;
  /** The products that it is short for, as "Windows" is for "Windows 11 24H2". */
  family: Set<Subject>;
  /** An advisory or `products.yaml` spells it out. Otherwise it is a shortening that was worked out here. */
  isSpelledOut: boolean;
  isPackage: boolean;
}

export type Names = Map<string, Name>;

function spelledOut({ product, rows, purl }: Subject): string[] {
  const names = [product, ...rows.map((row) => row.product)].flatMap(({ name, aliases }) => [
    name,
    ...aliases,
  ]);
  return [
    ...new Set([
      ...names.flatMap((name) => [name, name.replace(/ \(.*\)$/, '')]),
      ...(purl ? namesOfPackage(purl) : []),
    ]),
  ];
}

/** "Windows Server 2019" may be cut to "Windows Server", "Windows", "Windows 2019" or "Win 2019". */
function shortenings(name: string): string[] {
  const words = name.replace(/ version\b/i, '').split(' ');
  const [first = ''] = words;
  const number = words.slice(1).find((word) => /^\d+,?$/.test(word));
  const starts = words.slice(1).map((_, count) => words.slice(0, count + 1).join(' '));
  return number ? [...starts, `${first} ${number}`, `${first.slice(0, 3)} ${number}`] : starts;
}

/** Every name that leads to a subject, by its key. */
export function indexNames(subjects: Subject[]): Names {
  const names: Names = new Map();
  const products = new Set(subjects.map(({ key }) => key));
  for (const subject of subjects) {
    const { vendor, purl } = subject;
    const makers = [...new Set([vendor, vendor.replace(/ .*/, '')])].filter(Boolean);
    const add = (text: string, list: 'exact' | 'family', isSpelledOut = false): void => {
      const isTooVague =
        keyOf(vendor).startsWith(keyOf(text)) || !/\p{L}{3}/u.test(text) || IS_EDITION.test(text);
      if (isTooVague && !isSpelledOut) return;
      for (const key of [text, ...makers.map((maker) => `${maker} ${text}`)].map(keyOf)) {
        const blank = { key, text, exact: new Set([]), family: new Set([]), isSpelledOut, isPackage: true };
        const name: Name = names.get(key) ?? blank;
        name[list].add(subject);
        if (isSpelledOut && !name.isSpelledOut) Object.assign(name, { text, isSpelledOut });
        name.isPackage &&= isPackage(purl);
        names.set(key, name);
      }
    };
    for (const text of spelledOut(subject)) {
      add(text, 'exact', true);
      if (isPackage(purl)) continue;
      const maker = makers.find((each) => text.toLowerCase().startsWith(`${each.toLowerCase()} `));
      // "Chrome" is Google Chrome. "Cloud" is not Grafana Cloud, where Grafana is a product too.
      const own = maker && !products.has(keyOf(maker)) ? text.slice(maker.length + 1) : text;
      add(own, 'exact');
      for (const short of shortenings(own)) add(short, 'family');
    }
  }
  return new Map([...names].filter(([key, name]) => key && (name.exact.size > 0 || isFamily(name))));
}

/** "Edge" is no family just because there is an "Edge Gateway". "macOS" is one, if there is a "macOS 13". */
function isFamily({ family }: Name): boolean {
  const isNumbered = ({ product }: Subject): boolean =>
    [product.name, ...product.aliases].some((name) => / \d/.test(name));
  return new Set([...family].map(({ key }) => key)).size > 1 || [...family].some(isNumbered);
}
