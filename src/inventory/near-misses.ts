import { addTo, type SubjectIndex } from './subjects';

const MAX_OFFERS = 4;
const MAX_WORDS = 8;
/** In a shorter name, one other letter makes another word. */
const SHORTEST_MISSPELT = 5;
const LONGEST_MISSPELT = 60;

function wordsOf(name: string): string[] {
  return (
    name
      .normalize('NFKD')
      .replace(/\p{M}/gu, '')
      .toLowerCase()
      .match(/[\p{L}\d]+/gu) ?? []
  ).slice(0, MAX_WORDS);
}

/** Every run of neighbouring words that could be a name by itself, longest first. */
function runsOf(words: string[]): string[] {
  return words
    .flatMap((_, start) =>
      words.slice(start).map((_, extra) => words.slice(start, start + extra + 1).join('')),
    )
    .filter((run) => run.length > 2 && /\D/.test(run))
    .sort((a, b) => b.length - a.length);
}

/** Two names are a slip apart when dropping at most a letter from each makes them the same. */
function slipsOf(whole: string): string[] {
  if (whole.length < SHORTEST_MISSPELT || whole.length > LONGEST_MISSPELT) return [];
  return [whole, ...[...whole].map((_, at) => whole.slice(0, at) + whole.slice(at + 1))];
}

/** Gives the products that a name might mean. A package's name is exact, so it is taken for no slip or part. */
export type NearMisses = (name: string, isPackage: boolean) => string[];

/** Looks names up by key, since comparing 50,000 items with every product would take seconds. */
export function nearMissesIn(index: SubjectIndex): NearMisses {
  const products = new Map<string, string[]>();
  for (const [name, subjects] of index) {
    if (name.startsWith('pkg:')) continue;
    const words = wordsOf(name);
    const keys = [
      `whole ${words.join('')}`,
      ...runsOf(words).map((run) => `part ${run}`),
      ...slipsOf(words.join('')).map((slip) => `slip ${slip}`),
    ];
    for (const product of new Set(subjects.map((subject) => subject.product.name))) {
      for (const key of keys)
        if ((products.get(key)?.length ?? 0) < MAX_OFFERS) addTo(products, key, product);
    }
  }
  return (name, isPackage) => {
    const words = wordsOf(name);
    const whole = words.join('');
    const looser = (): string[] => [
      ...slipsOf(whole).map((slip) => `slip ${slip}`),
      ...runsOf(words).map((run) => `whole ${run}`),
      `part ${whole}`,
    ];
    const keys = [`whole ${whole}`, ...(isPackage ? [] : looser())];
    return [...new Set(keys.flatMap((key) => products.get(key) ?? []))].slice(0, MAX_OFFERS);
  };
}
