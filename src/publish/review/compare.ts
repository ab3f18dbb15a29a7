import { factChanges, fileChanges, type FactChange } from './fact-changes';
import { ABOUT_PAGE } from './facts';
import type { PageData } from './format';
import { lostAddresses, pairPages, type LostAddress, type Pair } from './pairing';
import type { Published } from './published';
import type { Snapshot } from './snapshot';
import { wordDiff, type Passage } from './word-diff';

export interface NewLink {
  url: string;
  /** No published page links to this host. */
  isNewHost: boolean;
}

export interface PageChange extends Pair {
  /** False when the published version's data did not arrive, and the lists below are empty for that reason. */
  isCompared: boolean;
  facts: FactChange[];
  files: string[];
  passages: Passage[];
  links: NewLink[];
}

export interface Comparison {
  origin: string;
  pages: PageChange[];
  lost: LostAddress[];
}

const NOTHING: PageData = { text: '', links: [], facts: [], files: [] };
const DIFF_MS = 2000;

function describe(
  pair: Pair,
  before: PageData | undefined,
  hosts: Set<string>,
  deadline: number,
): PageChange {
  if (!before) return { ...pair, isCompared: false, facts: [], files: [], passages: [], links: [] };
  const after = pair.after?.data ?? NOTHING;
  // A new page's title and description are no news, but what it says of flaws and versions is.
  const stated = after.facts.filter(({ kind }) => pair.before || kind !== ABOUT_PAGE);
  const oldLinks = new Set(before.links);
  return {
    ...pair,
    isCompared: true,
    facts: pair.after ? factChanges(before.facts, stated) : [],
    files: pair.before && pair.after ? fileChanges(before.files, after.files) : [],
    passages: wordDiff(before.text, after.text, deadline),
    links: after.links
      .filter((url) => !oldLinks.has(url))
      .map((url) => {
        const { host } = new URL(url);
        return { url, isNewHost: host !== '' && !hosts.has(host) };
      }),
  };
}

/** Fetches the published data of only those pages that differ. */
export async function compareSites(published: Published, preview: Snapshot): Promise<Comparison> {
  const { origin, manifest } = published;
  const pairs = pairPages(manifest, preview);
  const loaded = await published.load(pairs.flatMap(({ before }) => before?.digest ?? []));
  const hosts = new Set(manifest.hosts);
  const deadline = Date.now() + DIFF_MS;
  const pages = pairs.map((pair) =>
    describe(pair, pair.before ? loaded.get(pair.before.digest) : NOTHING, hosts, deadline),
  );
  return { origin, pages, lost: lostAddresses(manifest, preview) };
}
