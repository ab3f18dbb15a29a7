import { sortBy } from 'es-toolkit';
import { loadSchemesFor } from '../advisory/answer/load';
import { isExploited } from '../advisory/flaws';
import { groupBy } from '../advisory/group-by';
import { scoreOf } from '../advisory/listing';
import { answerHit, type Answered } from './answers';
import type { Item } from './inventory';
import type { Matcher } from './match/matcher';
import type { Hit } from './match/settle';
import { titleOf } from './match/subjects';
import { SECTIONS, type Result, type Section } from './results';

interface ScanOptions {
  /** The product that the reader says an item is, by the item's label. */
  confirmed?: Map<string, string>;
  onProgress?: (done: number, total: number) => void;
}

interface Matched {
  items: [Item, ...Item[]];
  hits: Hit[];
}

const PROGRESS_STEP = 250;

const descriptionOf = (item: Item): string =>
  [item.label, item.version, item.otherVersions, item.nearbyVersions, item.purl, item.cpes, item.names].join(
    '\n',
  );

/** The same for "Windows" and "Microsoft Windows 11 Pro" at one build. */
function productAndVersion({ items: [item], hits }: Matched): string {
  if (hits.length === 0 || hits.some(({ isOtherRelease }) => isOtherRelease)) return descriptionOf(item);
  return hits
    .map(({ subject, versions }) => [subject.article.route, subject.key, subject.product.purl, versions])
    .sort()
    .join('\n');
}

function sectionOf(answers: Answered[], nearMisses: string[]): Section {
  const found = answers.map(({ answer }) => (answer.reason === 'withdrawn' ? 'withdrawn' : answer.kind));
  const sections = Object.keys(SECTIONS) as Section[];
  return (
    sections.find((section) => found.some((each) => each === section)) ??
    (nearMisses.length > 0 ? 'near-miss' : 'not-covered')
  );
}

/** Known exploitation comes first, and then the score. */
function weightOf({ answers, section }: Result): number {
  const flaws = answers
    .flatMap(({ answer }) => answer.flaws)
    .filter(({ verdict }) => verdict.kind === section);
  return flaws.reduce((most, { flaw }) => Math.max(most, scoreOf(flaw) + (isExploited(flaw) ? 100 : 0)), 0);
}

/** An export may name a machine's system on each row, and give its version on only one. */
function withoutRepeats(matched: Matched[]): Matched[] {
  const keysOf = ({ host, line }: Item, hits: Hit[]): string[] =>
    host || line ? hits.map(({ subject }) => `${host ?? line} ${subject.key}`) : [];
  const lacksVersion = ({ items: [item], hits }: Matched): boolean =>
    !item.version && hits.every(({ versions }) => versions.includes(''));
  if (!matched.some((each) => each.hits.length > 0 && lacksVersion(each))) return matched;
  const known = new Set(
    matched.flatMap(({ items, hits }) =>
      items[0].version ? items.flatMap((item) => keysOf(item, hits)) : [],
    ),
  );
  return matched.flatMap((each): Matched[] => {
    if (!lacksVersion(each)) return [each];
    const [first, ...rest] = each.items.filter(
      (item) => !keysOf(item, each.hits).some((key) => known.has(key)),
    );
    return first ? [{ ...each, items: [first, ...rest] }] : [];
  });
}

/** A result for each product and version, worst first. Each is judged once, however many machines run it. */
export async function scan(
  items: Item[],
  matcher: Matcher,
  { confirmed, onProgress }: ScanOptions = {},
): Promise<Result[]> {
  const matched = [...groupBy(items, descriptionOf).values()].map((same) => ({
    items: same,
    hits: matcher.match(same[0], confirmed?.get(same[0].label)),
  }));
  const subjects = new Set(matched.flatMap(({ hits }) => hits.map(({ subject }) => subject)));
  const schemes = await loadSchemesFor([...subjects].flatMap(({ rows }) => rows));
  const groups = [...groupBy(withoutRepeats(matched), productAndVersion).values()];

  const results = groups.map((group, done): Result => {
    if (done % PROGRESS_STEP === 0) onProgress?.(done, groups.length);
    const [
      {
        items: [item],
        hits,
      },
    ] = group;
    const answers = hits.map((hit) => answerHit(hit, schemes));
    const nearMisses = hits.length > 0 ? [] : matcher.nearMisses(item);
    const settled = hits.filter(({ subject, isOtherRelease }) => subject.rows.length > 0 && !isOtherRelease);
    const listed = (texts: string[]): string => [...new Set(texts)].filter(Boolean).join(' or ');
    return {
      section: sectionOf(answers, nearMisses),
      name: listed(settled.map(({ subject }) => titleOf(subject))) || item.label,
      version:
        settled.length > 0
          ? listed(settled.flatMap(({ versions }) => versions))
          : item.label.includes(`@${item.version}`)
            ? ''
            : item.version,
      items: group.flatMap((each) => each.items).sort((a, b) => (a.line ?? 0) - (b.line ?? 0)),
      answers,
      nearMisses,
    };
  });
  const order = Object.keys(SECTIONS);
  const ranked = results.map((result) => ({
    result,
    place: order.indexOf(result.section),
    lightness: -weightOf(result),
  }));
  return sortBy(ranked, ['place', 'lightness']).map(({ result }) => result);
}
