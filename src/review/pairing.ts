import { ROW } from './facts';
import { NO_SOURCE, SITE_WIDE, type ListedPage, type Manifest, type PageData } from './format';
import type { BuiltPage, Snapshot } from './snapshot';

/** A page that differs, in its published and its previewed version. One of them may be missing. */
export interface Pair {
  before?: ListedPage;
  after?: BuiltPage;
}

/** The share of their wording that a removed and an added page must have in common to be one renamed page. */
const LEAST_SHARED = 0.5;
const RENAMES_MS = 1000;

/** Pages whose own file was edited come first, so that a change to a template cannot bury them. */
function rank({ before, after }: Pair): number {
  if ((after ?? before)?.source === NO_SOURCE) return 5;
  if (!before || !after) return after ? 1 : 2;
  if (after.route === SITE_WIDE) return 3;
  return before.source === after.source && before.route === after.route ? 4 : 0;
}

const inOrder = (pairs: Pair[]): Pair[] => pairs.sort((a, b) => rank(a) - rank(b));

/** Pairs pages by their address, or by a redirect from the old one. */
export function pairByAddress(published: Manifest, { pages, hidden, redirects }: Snapshot): Pair[] {
  // A scheduled article goes live with no further pull request, so this is its only review.
  const previewed = [...pages, ...hidden.filter((page) => page.hiddenAs === 'scheduled')];
  const known = new Map(published.pages.map((page) => [page.route, page]));
  const routes = new Set(previewed.map(({ route }) => route));
  const gone = published.pages.filter(({ route }) => !routes.has(route));
  const movedTo = new Map(gone.map((page) => [redirects.get(page.route), page]));

  const present = previewed.map((after) => ({
    before: known.get(after.route) ?? movedTo.get(after.route),
    after,
  }));
  const paired = new Set(present.map(({ before }) => before));
  const differing = present.filter(
    ({ before, after }) =>
      before?.route !== after.route ||
      before.digest !== after.digest ||
      before.source !== after.source ||
      after.hiddenAs,
  );
  return inOrder([
    ...differing,
    ...gone.filter((before) => !paired.has(before)).map((before) => ({ before })),
  ]);
}

/** A page's title is in its text, and a shared date or category says nothing, so its own row is left out. */
function linesOf({ text, facts }: PageData): string[] {
  const rows = facts.filter(({ kind }) => kind !== ROW.page);
  return [
    ...text.split('\n'),
    ...rows.flatMap(({ subject, values }) => values.map(([, value]) => `${subject} ${value}`)),
  ];
}

/** Each two neighbouring words of a page, leaving out the lines that other pages have too. */
function phrasesOf(data: PageData, commonLines: Set<string>): Set<string> {
  const own = linesOf(data).filter((line) => !commonLines.has(line));
  return new Set(
    own.flatMap((line) => line.split(' ').map((word, index, words) => `${words[index - 1]} ${word}`)),
  );
}

function shareInCommon(a: Set<string>, b: Set<string>): number {
  return (2 * [...a].filter((phrase) => b.has(phrase)).length) / (a.size + b.size || 1);
}

/** Joins a removed and an added page that are one file under a new name, with no redirect to say so. */
export function pairRenamed(
  pairs: Pair[],
  published: Map<ListedPage, PageData>,
  { pages }: Snapshot,
): Pair[] {
  const removed = pairs.flatMap(({ before, after }) =>
    before && !after && before.source !== NO_SOURCE ? before : [],
  );
  const added = pairs.flatMap(({ before, after }) =>
    after && !before && after.source !== NO_SOURCE ? after : [],
  );
  if (removed.length === 0 || added.length === 0) return pairs;
  const isAdded = new Set(added);
  const commonLines = new Set(pages.flatMap((page) => (isAdded.has(page) ? [] : linesOf(page.data))));
  const phrases = new Map(added.map((page) => [page, phrasesOf(page.data, commonLines)]));
  const deadline = Date.now() + RENAMES_MS;

  const candidates = removed.flatMap((before) => {
    const data = published.get(before);
    const identity = data?.model?.advisory?.identity;
    const oldPhrases = data && Date.now() < deadline ? phrasesOf(data, commonLines) : null;
    return [...phrases].flatMap(([after, newPhrases]) => {
      const isSure =
        before.source === after.source || (identity && identity === after.data.model?.advisory?.identity);
      const score = isSure ? 2 : oldPhrases ? shareInCommon(oldPhrases, newPhrases) : 0;
      return score >= LEAST_SHARED ? { before, after, score } : [];
    });
  });
  const taken = new Set<ListedPage | undefined>();
  const renamed: Pair[] = [];
  for (const { before, after } of candidates.sort((a, b) => b.score - a.score)) {
    if (taken.has(before) || taken.has(after)) continue;
    taken.add(before).add(after);
    renamed.push({ before, after });
  }
  return inOrder([...renamed, ...pairs.filter(({ before, after }) => !taken.has(before ?? after))]);
}
