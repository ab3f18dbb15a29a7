import { judge } from '../advisory/answer/judge';
import { loadSchemesFor } from '../advisory/answer/load';
import { explain, headlineOf } from '../advisory/answer/sentences';
import type { Schemes } from '../advisory/answer/types';
import { idsOf, isExploited, labelOf, statementsAbout } from '../advisory/flaws';
import type { Statement } from '../advisory/model';
import type { DataArticle } from './data';
import type { IsKnown, Item } from './inventory';
import { nearMissesIn, type NearMisses } from './near-misses';
import { describePurl, type Purl } from './purl';
import { VERDICT_NAMES, worstFirst, type Flaw, type Result } from './results';
import { indexSubjects, itemNames, subjectsCalled, subjectsFor, type Subject } from './subjects';

interface ScanOptions {
  /** The product that the reader says an item is, by the item's label. */
  confirmed?: Map<string, string>;
  onProgress?: (done: number) => void;
}

export interface Scanner {
  isKnown: IsKnown;
  /** A result for each item and flaw that names it, worst first. */
  scan(items: Item[], options?: ScanOptions): Promise<Result[]>;
}

const PROGRESS_STEP = 250;
/** A range, an address or a whole paragraph does not say what is installed. */
const NOT_EXACT = /^[<>=~^!@]|^[a-z+]+:\D|\|\||\*|^.{257}/is;

function flawsOf({ article: { advisory, route, title }, statements }: Subject): [Flaw, Statement[]][] {
  const unnamed = { ids: [], label: '', title, route, severity: null, score: null, exploited: false };
  if (!advisory) return [[unnamed, statements]];
  return advisory.vulnerabilities
    .map((flaw): [Flaw, Statement[]] => [
      {
        ids: idsOf(flaw),
        label: labelOf(flaw),
        title: flaw.title ?? title,
        route,
        severity: flaw.severity,
        score: flaw.rating?.score ?? null,
        exploited: isExploited(flaw),
      },
      statementsAbout(flaw, statements),
    ])
    .filter(([, rows]) => rows.length > 0);
}

function judgeVersion(
  version: string,
  rows: Statement[],
  { article, product }: Subject,
  schemes: Schemes,
): Pick<Result, 'verdict' | 'fixed' | 'reason'> {
  if ((!version || NOT_EXACT.test(version)) && rows.some(({ status }) => status !== 'not-affected')) {
    const cause = version ? `${version} is not one exact version.` : 'The inventory gives no version.';
    return {
      verdict: 'unknown',
      reason: `${cause} Find the one that is installed, and check again.${product.hint ? ` Where to find it: ${product.hint}` : ''}`,
    };
  }
  const verdict = judge(rows, version, schemes, article.affected);
  const headline = headlineOf(verdict);
  // The headline says more than the group's name when it holds a condition.
  const condition = headline !== VERDICT_NAMES.affected && `${headline}.`;
  const sentences =
    verdict.kind === 'affected'
      ? [condition, explain(verdict), article.advisory?.action]
      : [explain(verdict)];
  const reason = sentences.filter(Boolean).join(' ');
  return { verdict: verdict.kind, fixed: verdict.moveTo, reason };
}

function fullVersion({ version }: Item, purl: Purl | null): string {
  return purl?.epoch && version && !version.includes(':') ? `${purl.epoch}:${version}` : version;
}

/** The screen and `npm run scan` both answer through this. Unless schemes are `loaded`, it fetches those it needs. */
export function scannerFor(articles: DataArticle[], loaded?: Schemes): Scanner {
  const index = indexSubjects(articles);
  const flaws = new Map([...new Set([...index.values()].flat())].map((each) => [each, flawsOf(each)]));
  let nearMisses: NearMisses | undefined;

  function notCovered(item: Item, purl: Purl | null): Result {
    const offered = (nearMisses ??= nearMissesIn(index))(itemNames(item, purl)[0] ?? '', purl !== null);
    const hint = offered.length > 0 ? ` Did you mean ${offered.join(' or ')}?` : '';
    return {
      item,
      verdict: 'not-covered',
      reason: `None of our advisories names this.${hint}`,
      nearMisses: offered,
    };
  }

  async function scan(items: Item[], { confirmed, onProgress }: ScanOptions = {}): Promise<Result[]> {
    const matches = items.map((item) => {
      const purl = item.purl ? describePurl(item.purl) : null;
      const chosen = confirmed?.get(item.label);
      const subjects = subjectsFor(index, itemNames(item, purl), purl);
      return {
        item,
        purl,
        subjects: chosen && !subjects.length ? subjectsFor(index, [chosen], null) : subjects,
      };
    });
    const named = new Set(matches.flatMap(({ subjects }) => subjects));
    const schemes = loaded ?? (await loadSchemesFor([...named].flatMap(({ statements }) => statements)));
    const results = matches.flatMap(({ item, purl, subjects }, done): Result[] => {
      if (done % PROGRESS_STEP === 0) onProgress?.(done);
      const version = fullVersion(item, purl);
      const found = subjects.flatMap((subject) =>
        (flaws.get(subject) ?? []).map(([flaw, rows]) => ({
          item,
          flaw,
          product: subject.product.name,
          ...judgeVersion(version, rows, subject, schemes),
        })),
      );
      return found.length > 0 ? found : [notCovered(item, purl)];
    });
    return results.sort(worstFirst);
  }

  return { isKnown: (name) => subjectsCalled(index, name).length > 0, scan };
}
