import type { Content, Table } from 'mdast';
import { idsOf, labelOf } from '../../advisory/flaws';
import type { Advisory, Vulnerability } from '../../advisory/model';
import type { Report } from '../diagnostic';
import { idKey } from '../frontmatter/ids';
import { startLine } from '../markdown/elements';

const NUMBER = '(?<![\\w.])(10\\.0|\\d\\.\\d)(?!\\w|\\.\\d)';
const SEVERITY = '(?:critical|high|medium|low)\\b';
const LINKING_WORDS =
  '(?:[ :=]+(?:it|this|the|flaw|bug|is|was|of|for|as|at|an?|base|score|\\(?[a-z]+-\\d{4}-\\d+\\)?))*';
/** "Scores it 7.6", "a base score of 7.6", "CVSS 7.6", "7.6 (High)" and "7.6 out of 10". */
const SCORE = new RegExp(
  `\\b(?:scor(?:e[sd]?|ing)|rat(?:e[sd]|ing)|severity|cvss)${LINKING_WORDS}[ :=(]+${NUMBER}` +
    `|(?<!version |release )${NUMBER}(?=,? \\(?${SEVERITY}| ?(?:/|out of) ?10\\b| on (?:the )?cvss| cvss)|\\b${SEVERITY} \\(${NUMBER}`,
  'gi',
);
const CVSS_VERSION = /\bcvss[ :]?(?:version |v)?(?:[234]\.0|3\.1|[234](?!\.\d))\b/gi;
const ANY_ID = /[A-Z\d][\w:.-]*\w/g;

function textOf(node: Content): string {
  if ('children' in node) return (node.children as Content[]).map(textOf).join('');
  return node.type === 'text' || node.type === 'inlineCode' ? node.value : '';
}

/** A piece of the text with the scores that it gives. */
interface Passage {
  text: string;
  scores: string[];
  line: number;
}

function sentencesOf(node: Content): Passage[] {
  let line = startLine(node);
  return textOf(node)
    .split(/(?<=[.!?]\s)/)
    .map((text) => {
      const flat = text.replaceAll('\n', ' ').replace(CVSS_VERSION, 'CVSS');
      const scores = [...flat.matchAll(SCORE)].flatMap(([, ...groups]) => groups.find(Boolean) ?? []);
      const passage = { text, scores, line };
      line += text.split('\n').length - 1;
      return passage;
    });
}

function rowsOf({ children: [head, ...rows] }: Table): Passage[] {
  const isScore = head?.children.map((cell) => /score|cvss/i.test(textOf(cell))) ?? [];
  return rows.map((row) => {
    const cells = row.children.map(textOf);
    const scores = cells.flatMap((cell, index) =>
      isScore[index] ? (new RegExp(NUMBER).exec(cell.replace(CVSS_VERSION, ''))?.[1] ?? []) : [],
    );
    return { text: cells.join(' '), scores, line: startLine(row) };
  });
}

/** Warns where the text scores a flaw otherwise than its vector does, unless it gives the right score beside it. */
export function warnOfOtherScores(nodes: Content[], { vulnerabilities }: Advisory, report: Report): void {
  const byId = new Map(vulnerabilities.flatMap((flaw) => idsOf(flaw).map((id) => [idKey(id), flaw])));
  /** Null when the text names no flaw at all, and empty when it names only flaws of other advisories. */
  const named = (text: string): Vulnerability[] | null => {
    const words = idKey(text).match(ANY_ID) ?? [];
    const own = words.flatMap((word) => byId.get(word) ?? []);
    if (words.some((word) => word.startsWith('CVE-') && !byId.has(word))) return [];
    return own.length > 0 ? [...new Set(own)] : null;
  };
  let inSection = vulnerabilities;
  for (const node of nodes) {
    if (node.type === 'heading') inSection = named(textOf(node)) ?? vulnerabilities;
    const isProse = node.type === 'paragraph' || node.type === 'heading';
    let subjects = inSection;
    for (const { text, scores, line } of isProse
      ? sentencesOf(node)
      : node.type === 'table'
        ? rowsOf(node)
        : []) {
      // A sentence that names no flaw goes on about the last one named.
      const flaws = named(text) ?? subjects;
      if (isProse) subjects = flaws;
      const right = flaws.map(({ rating }) => rating?.score.toFixed(1));
      const [flaw] = flaws;
      if (!flaw || !scores[0] || right.includes(undefined) || scores.some((score) => right.includes(score)))
        continue;
      const cause =
        flaws.length === 1
          ? `The text gives ${labelOf(flaw)} the score ${scores[0]}, but its vector gives ${right[0]}.`
          : `The text gives the score ${scores[0]}, but the vectors give ${[...new Set(right)].join(', ')}.`;
      report.warn(
        line,
        cause,
        'Correct the text or the vector. To quote another’s score, give both in one sentence.',
      );
    }
  }
}
