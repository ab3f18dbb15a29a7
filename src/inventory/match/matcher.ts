import { memoize, once, uniqBy } from 'es-toolkit';
import { readPurl, type Purl } from '../../advisory/purl';
import type { DataArticle } from '../data';
import { identityOf, type Described } from '../inventory';
import { candidatesFor, siblingsOf, type Candidates } from './candidates';
import { catalogueOf, type Catalogue } from './catalogue';
import { namesOfPackage, readCpe, versionIn } from './identifiers';
import type { FindMentions } from './mentions';
import { nearMissesIn } from './near-misses';
import { asBuild } from './numbering';
import { forRelease } from './releases';
import { settle, type Hit } from './settle';
import { isPackage } from './subjects';
import { keyOf } from './words';

/** Tells which products an item is. The article's checker, /advisories, the inventory page and the scan all ask it. */
export interface Matcher {
  findMentions: FindMentions;
  /** `confirmed` is the name that the reader has chosen for the item, among its near misses. */
  match(item: Described, confirmed?: string): Hit[];
  nearMisses(item: Described): string[];
}

/** What can be told of an item without its version. */
interface Known {
  purl: Purl | null;
  candidates: Candidates;
}

/** An article that only names "Windows" speaks of Windows 11 too, unless it has rows for that. */
function withGeneralArticles(hits: Hit[], { names }: Catalogue): Hit[] {
  const [first] = hits;
  if (!first) return hits;
  const { purl, product } = first.subject;
  const general = purl ? [] : (names.get(keyOf(product.name.replace(/ .*/, '')))?.exact ?? []);
  const added = [...general].flatMap((subject) => (subject.rows.length > 0 ? [] : [{ ...first, subject }]));
  const withRows = new Set(hits.flatMap(({ subject }) => (subject.rows.length > 0 ? [subject.article] : [])));
  return uniqBy([...hits, ...added], ({ subject }) => subject).filter(
    ({ subject }) => subject.rows.length > 0 || !withRows.has(subject.article),
  );
}

function match(
  given: Described,
  { purl, candidates }: Known,
  catalogue: Catalogue,
  confirmed?: string,
): Hit[] {
  const item = purl ? { ...given, version: versionIn(purl, given.version) } : given;
  let hits = settle(candidates, item);
  if (hits.length === 0 && confirmed) {
    // The reader chose for every row with this label, and each row's build may still name a sibling.
    const chosen = candidatesFor({ label: confirmed, version: '' }, null, catalogue);
    hits = settle({ ...chosen, distant: siblingsOf(confirmed, catalogue) }, item);
  }
  return forRelease(withGeneralArticles(hits, catalogue), purl, item.version);
}

/** "Windows Famille" at a build of Windows is likely Windows. It is only offered, since "Windows SDK" has one too. */
function familyOfBuild({ label, version }: Described, { findMentions }: Catalogue): string[] | undefined {
  const name = /\d{4}/.test(version) ? findMentions(label)[0]?.name : undefined;
  return name && [...name.family].some(({ numbering }) => asBuild(version, numbering))
    ? [name.text]
    : undefined;
}

export function matcherFor(articles: DataArticle[]): Matcher {
  const catalogue = catalogueOf(articles);
  const index = once(() => nearMissesIn(catalogue.names));
  // A fleet runs one product in many versions.
  const known = memoize(
    (item: Described): Known => {
      const purl = item.purl ? readPurl(item.purl) : null;
      return { purl, candidates: candidatesFor(item, purl, catalogue) };
    },
    { getCacheKey: identityOf },
  );
  const nearMisses = (item: Described): string[] => {
    const { label, names = [] } = item;
    const { purl } = known(item);
    const inPurl = purl && namesOfPackage(purl).at(-1);
    return index()(inPurl ?? (readCpe(label) && names[0]) ?? label, isPackage(purl));
  };
  const byName = memoize(nearMisses, { getCacheKey: identityOf });
  return {
    findMentions: catalogue.findMentions,
    match: (item, confirmed) => match(item, known(item), catalogue, confirmed),
    nearMisses: (item) => familyOfBuild(item, catalogue) ?? byName(item),
  };
}
