import { loadSchemesFor } from '../advisory/answer/load';
import type { Schemes } from '../advisory/answer/types';
import { urgencyOf } from '../advisory/flaws';
import { answerHit, type Answered } from './answers';
import { groupItems, type Matched } from './groups';
import type { Item } from './inventory';
import type { Matcher } from './match/matcher';
import { titleOf } from './match/subjects';
import { SECTIONS, type Result, type Section } from './results';

interface ScanOptions {
  /** The product that the reader says an item is, by the item's label. */
  confirmed?: Map<string, string>;
  onProgress?: (done: number, total: number) => void;
}

const PROGRESS_STEP = 250;
const ORDER = Object.keys(SECTIONS) as Section[];

function sectionOf(answers: Answered[], nearMisses: string[]): Section {
  const found = answers.map(({ answer }) => (answer.reason === 'withdrawn' ? 'withdrawn' : answer.kind));
  return (
    ORDER.find((section) => found.some((each) => each === section)) ??
    (nearMisses.length > 0 ? 'near-miss' : 'not-covered')
  );
}

/** Known exploitation comes first, and then the score. */
function weightOf({ answers, section }: Result): number {
  const flaws = answers
    .flatMap(({ answer }) => answer.flaws)
    .filter(({ verdict }) => verdict.kind === section);
  return flaws.reduce((most, { flaw }) => Math.max(most, urgencyOf(flaw)), 0);
}

function resultOf({ items, hits }: Matched, matcher: Matcher, schemes: Schemes): Result {
  const [item] = items;
  const answers = hits.map((hit) => answerHit(hit, schemes));
  const nearMisses = hits.length > 0 ? [] : matcher.nearMisses(item);
  const settled = hits.filter(({ subject, isOtherRelease }) => subject.rows.length > 0 && !isOtherRelease);
  const either = (texts: string[]): string => [...new Set(texts)].filter(Boolean).join(' or ');
  // A purl shows its own version.
  const given = item.label.includes(`@${item.version}`) ? '' : item.version;
  return {
    section: sectionOf(answers, nearMisses),
    name: either(settled.map(({ subject }) => titleOf(subject))) || item.label,
    version: either(settled.flatMap(({ versions }) => versions)) || given,
    items,
    answers,
    nearMisses,
  };
}

/** A result for each product and version, worst first. Each is judged once, however many machines run it. */
export async function scan(
  items: Item[],
  matcher: Matcher,
  { confirmed, onProgress }: ScanOptions = {},
): Promise<Result[]> {
  const groups = groupItems(items, matcher, confirmed);
  const subjects = new Set(groups.flatMap(({ hits }) => hits.map(({ subject }) => subject)));
  const schemes = await loadSchemesFor([...subjects].flatMap(({ rows }) => rows));
  const ranked = groups.map((group, done) => {
    if (done % PROGRESS_STEP === 0) onProgress?.(done, groups.length);
    const result = resultOf(group, matcher, schemes);
    return { result, place: ORDER.indexOf(result.section), weight: weightOf(result) };
  });
  return ranked.sort((a, b) => a.place - b.place || b.weight - a.weight).map(({ result }) => result);
}
