import { uniqBy, zip } from 'es-toolkit';
import { bestPassage, markMatches, type MarkedText } from './passage';
import { patternOf, readingsOf } from './terms';

/** What the index keeps of a page besides its text. Pagefind searches these too. */
export type PageFacts = {
  title: string;
  /** A title that is shown but hardly counts, so that a product's page comes after the advisories about it. */
  label?: string;
  /** The ids, products and vendors that the page is about. */
  about: string;
  /** Ids, models and builds that the text joins with slashes, commas or dots, which Pagefind would take for one word. */
  joined: string;
};

interface Candidate {
  data(): Promise<{ raw_url: string; content: string; meta: PageFacts; filters: { kind: string[] } }>;
}

/** The part of Pagefind's script that is used here. */
export interface Pagefind {
  options(options: object): Promise<void>;
  search(query: string): Promise<{ results: Candidate[] }>;
}

export interface Hit {
  route: string;
  kind: string;
  title: MarkedText[];
  passage: MarkedText[];
}

export interface Found {
  hits: Hit[];
  hasMore: boolean;
}

export const RANKING = { metaWeights: { title: 8, about: 12, joined: 0.5, label: 0.1 } };

const BATCH = 10;

/**
 * For a word that it lacks, Pagefind falls back to the word's start, so an unknown CVE id would find every other.
 * A page is therefore kept only if it really holds every term.
 */
async function confirm(candidate: Candidate, patterns: RegExp[]): Promise<Hit[]> {
  const { raw_url: route, content, meta, filters } = await candidate.data();
  const everything = [meta.title, meta.about, content].join('\n').normalize('NFD');
  if (patterns.some((pattern) => everything.search(pattern) === -1)) return [];
  const passages = [content, meta.about].map((text) => bestPassage(text ?? '', patterns));
  const passage = passages.find((runs) => runs.some(({ isMatch }) => isMatch)) ?? passages[0] ?? [];
  return [
    { route, kind: filters.kind.join(), title: markMatches(meta.label ?? meta.title, patterns), passage },
  ];
}

/** About the best `wanted` pages that have every term. A page's text is fetched only when its turn comes. */
async function findTerms(pagefind: Pagefind, terms: string[], wanted: number): Promise<Found> {
  // Pagefind indexes words without their signs.
  const { results } = await pagefind.search(terms.join(' ').replace(/[\p{P}\p{S}]/gu, ''));
  const patterns = terms.map(patternOf);
  const hits: Hit[] = [];
  let hasMore = results.length > 0;
  for (let next = 0; hasMore && hits.length < wanted; next += BATCH) {
    const batch = results.slice(next, next + BATCH).map((candidate) => confirm(candidate, patterns));
    const confirmed = (await Promise.all(batch)).flat();
    hits.push(...confirmed);
    // The best come first, so after a whole batch of false ones there is nothing to find.
    hasMore = confirmed.length > 0 && next + BATCH < results.length;
  }
  return { hits, hasMore };
}

/** The pages for the first reading of a query that has any. Two ids take turns, so each one's best page is on top. */
export async function find(pagefind: Pagefind, query: string, wanted: number): Promise<Found> {
  for (const reading of readingsOf(query)) {
    const found: Found[] = [];
    for (const terms of reading) found.push(await findTerms(pagefind, terms, wanted));
    const inTurn = zip(...found.map(({ hits }) => hits))
      .flat()
      .filter(Boolean);
    if (inTurn.length > 0)
      return { hits: uniqBy(inTurn, ({ route }) => route), hasMore: found.some(({ hasMore }) => hasMore) };
  }
  return { hits: [], hasMore: false };
}
