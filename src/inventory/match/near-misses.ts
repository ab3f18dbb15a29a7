import type { Name, Names } from './names';

const MAX_OFFERS = 4;
const MAX_WORDS = 8;
/** In a shorter name, one other letter makes another word. */
const SHORTEST_MISSPELT = 5;
const LONGEST_MISSPELT = 60;

/** Unlike the matcher's words, these keep "log4j" and "24H2" whole. */
const wordsOf = (name: string): string[] =>
  (name.toLowerCase().match(/[\p{L}\d]+/gu) ?? []).slice(0, MAX_WORDS);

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

/** Gives the names that a label might mean. A package's name is exact, so it is taken for no slip or part. */
export type NearMisses = (label: string, isPackage: boolean) => string[];

function keysOf({ text, exact, isSpelledOut }: Name): string[] {
  const words = wordsOf(text);
  const slips = slipsOf(words.join('')).map((slip) => `slip ${slip}`);
  // "Windows Terminal" is not offered "Windows", but "Windows 11 Famille" is offered "Windows 11".
  const whole =
    (isSpelledOut && [...exact].some(({ rows }) => rows.length > 0)) || words.length > 1
      ? [`whole ${words.join('')}`]
      : [];
  const [subject] = exact;
  const parts = subject
    ? runsOf(wordsOf(`${subject.vendor} ${text.replace(/ for .*/, '')}`)).map((run) => `part ${run}`)
    : [];
  return [...whole, ...slips, ...parts];
}

/** Looks names up by key, since comparing 50,000 items with every product would take seconds. */
export function nearMissesIn(names: Names): NearMisses {
  const offers = new Map<string, Set<string>>();
  for (const name of new Map([...names.values()].map((each) => [each.text, each])).values()) {
    const [subject] = name.exact;
    for (const key of keysOf(name)) {
      const found = offers.get(key) ?? new Set();
      if (found.size < MAX_OFFERS) offers.set(key, found.add(subject?.product.name ?? name.text));
    }
  }
  return (label, isPackage) => {
    const words = wordsOf(label);
    const whole = words.join('');
    const looser = (): string[] => [
      ...slipsOf(whole).map((slip) => `slip ${slip}`),
      // `openssl-libs` may be OpenSSL, but `libalgorithm-diff-perl` is not Perl.
      ...runsOf(words)
        .filter((run) => words.length <= 2 || label.includes(' ') || whole.startsWith(run))
        .map((run) => `whole ${run}`),
      `part ${whole}`,
    ];
    const keys = [`whole ${whole}`, ...(isPackage ? [] : looser())];
    const found = [...new Set(keys.flatMap((key) => [...(offers.get(key) ?? [])]))];
    // "Office" adds nothing after "Office 2019".
    return found
      .filter((offer, at) => !found.slice(0, at).some((first) => first.includes(`${offer} `)))
      .slice(0, MAX_OFFERS);
  };
}
