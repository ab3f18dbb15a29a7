/** A stretch of text, and whether it is a match. */
export interface MarkedText {
  text: string;
  isMatch: boolean;
}

const BEFORE = 70;
const LENGTH = 230;
/** Enough places to try for the best passage, however often a word occurs. */
const MAX_MATCHES = 200;

interface Match {
  start: number;
  end: number;
  pattern: RegExp;
}

function matchesIn(text: string, patterns: RegExp[]): Match[] {
  return patterns
    .flatMap((pattern) =>
      [...text.matchAll(pattern)]
        .slice(0, MAX_MATCHES)
        .map(({ index, 0: found }) => ({ start: index, end: index + found.length, pattern })),
    )
    .sort((a, b) => a.start - b.start);
}

/** The whole text, cut where the patterns match. Accents are split from their letters, so that patterns can skip them. */
export function markMatches(given: string, patterns: RegExp[]): MarkedText[] {
  const text = given.normalize('NFD');
  const runs: MarkedText[] = [];
  let position = 0;
  for (const { start, end } of matchesIn(text, patterns)) {
    if (start < position) continue;
    runs.push(
      { text: text.slice(position, start), isMatch: false },
      { text: text.slice(start, end), isMatch: true },
    );
    position = end;
  }
  runs.push({ text: text.slice(position), isMatch: false });
  return runs.filter((run) => run.text !== '').map((run) => ({ ...run, text: run.text.normalize() }));
}

/** The first few lines of a text that hold the most of the patterns, cut between words. */
export function bestPassage(given: string, patterns: RegExp[]): MarkedText[] {
  const text = given.normalize('NFD');
  const matches = matchesIn(text, patterns);
  let best = { start: 0, count: 0 };
  for (const { start } of matches) {
    const near = matches.filter((other) => other.start >= start && other.end <= start + LENGTH - BEFORE);
    const count = new Set(near.map(({ pattern }) => pattern)).size;
    if (count > best.count) best = { start, count };
  }
  const from = best.start > BEFORE ? text.lastIndexOf(' ', best.start - BEFORE) + 1 : 0;
  const to = text.indexOf(' ', Math.max(from + LENGTH, best.start));
  const passage = to === -1 ? text.slice(from) : `${text.slice(from, to)} …`;
  return markMatches(from > 0 ? `… ${passage}` : passage, patterns);
}
