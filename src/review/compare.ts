import { identityAdvice, lostAddresses, revisionAdvice, type Advice, type LostAddress } from './advice';
import { answerChanges, type AnswerChange } from './answer-changes';
import { factChanges, fileChanges, type FactChange } from './fact-changes';
import { ROW } from './facts';
import { type ListedPage, type PageData } from './format';
import { pairByAddress, pairRenamed, type Pair } from './pairing';
import type { Published, Unreachable } from './published';
import type { BuiltPage, Snapshot } from './snapshot';
import { wordDiff, type Passage } from './word-diff';

const STATUSES = ['changed', 'added', 'moved', 'removed'] as const;

/** What differs within one page. */
interface Differences {
  answers: AnswerChange[];
  advice: Advice[];
  facts: FactChange[];
  files: string[];
  passages: Passage[];
  /** A new host is one that no published page links to. */
  links: { url: string; isNewHost: boolean }[];
}

export interface PageChange extends Pair, Differences {
  status: (typeof STATUSES)[number];
  route: string;
  title: string;
  /** Where the published address will lead, if it becomes a redirect. */
  redirect?: string;
  /** The published page as it is in this preview, if production would no longer show it. */
  offline?: BuiltPage;
  /** False when the published version's data did not arrive, and there are no differences for that reason. */
  isCompared: boolean;
  /** False when time ran out before every version was asked about. */
  isFullyAsked: boolean;
}

export interface Comparison {
  origin: string;
  pages: PageChange[];
  lost: LostAddress[];
}

export type Outcome = Comparison | Unreachable;

const NO_PAGE: PageData = { text: '', links: [], facts: [], files: [] };
const NO_DIFFERENCES: Differences = {
  answers: [],
  advice: [],
  facts: [],
  files: [],
  passages: [],
  links: [],
};
/** For all pages together. */
const WORDS_MS = 2000;
const ANSWERS_MS = 10_000;

/** Gives a function that runs tasks, each with the deadline by which they will have used up `ms` in all. */
function timeBudget(ms: number): <Result>(task: (deadline: number) => Result) => Result {
  let left = ms;
  return (task) => {
    const deadline = Date.now() + left;
    const result = task(deadline);
    left = deadline - Date.now();
    return result;
  };
}

function statusOf({ before, after }: Pair): PageChange['status'] {
  if (!before || !after) return after ? 'added' : 'removed';
  return before.route === after.route ? 'changed' : 'moved';
}

/** Fetches the published data of only those pages that differ. */
export async function compareSites(published: Published, preview: Snapshot): Promise<Comparison> {
  const { origin, manifest } = published;
  const byAddress = pairByAddress(manifest, preview);
  const wanted = byAddress.flatMap(({ before }) => before ?? []);
  const loaded = await published.load(wanted.map(({ digest }) => digest));
  const oldData = new Map<ListedPage, PageData>();
  for (const page of wanted) {
    const data = loaded.get(page.digest);
    if (data) oldData.set(page, data);
  }
  const hosts = new Set(manifest.hosts);
  const hidden = new Map(preview.hidden.map((page) => [page.route, page]));
  const [forWords, forAnswers] = [timeBudget(WORDS_MS), timeBudget(ANSWERS_MS)];

  const differences = ({ before, after }: Pair, old: PageData): Differences => {
    const current = after?.data ?? NO_PAGE;
    // A published advisory that is now scheduled gives no answers until its day, and then its new ones.
    const models = before && after?.hiddenAs ? [undefined, current.model] : [current.model];
    // A new page's title and description are no news, but what it says of flaws and versions is.
    const stated = current.facts.filter(({ kind }) => before || kind !== ROW.page);
    const oldLinks = new Set(old.links);
    return {
      answers: models.flatMap((model) => forAnswers((deadline) => answerChanges(old.model, model, deadline))),
      advice: after
        ? [...identityAdvice(old, current, preview.documents), ...revisionAdvice(old, current, after)]
        : [],
      facts: after ? factChanges(old.facts, stated) : [],
      files: before && after ? fileChanges(old.files, current.files) : [],
      passages: forWords((deadline) => wordDiff(old.text, current.text, deadline)),
      links: current.links
        .filter((url) => !oldLinks.has(url))
        .map((url) => ({ url, host: new URL(url).host }))
        .map(({ url, host }) => ({ url, isNewHost: host !== '' && !hosts.has(host) })),
    };
  };

  const pages = pairRenamed(byAddress, oldData, preview).flatMap((pair): PageChange[] => {
    const { before, after } = pair;
    const { route = '', title = '' } = after ?? before ?? {};
    const old = before ? oldData.get(before) : NO_PAGE;
    const found = old ? differences(pair, old) : NO_DIFFERENCES;
    const [status, offline] = [statusOf(pair), before && hidden.get(route)];
    const isFullyAsked =
      !(old?.model ?? after?.data.model) || forAnswers((deadline) => Date.now() <= deadline);
    const redirect = before && preview.redirects.get(before.route);
    return [{ ...pair, ...found, status, route, title, redirect, offline, isCompared: !!old, isFullyAsked }];
  });
  return { origin, pages, lost: lostAddresses(manifest, preview) };
}

/** "2 changed, 1 added", for the bar. */
export function shortSummary(outcome: Outcome): string {
  if ('problem' in outcome) return 'Not compared';
  const counts = STATUSES.flatMap((wanted) => {
    const { length } = outcome.pages.filter(({ status }) => status === wanted);
    return length > 0 ? `${length} ${wanted}` : [];
  });
  const isSafer = outcome.pages.some(({ answers }) => answers.some((answer) => answer.isSafer));
  return (counts.join(', ') || 'No page changed') + (isSafer ? '. A version would look safer' : '');
}
