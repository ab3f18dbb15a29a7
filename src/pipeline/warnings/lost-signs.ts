import type { Content } from 'mdast';
import { quoted, type Report } from '../diagnostic';
import { holdsEscape, isPathOrPattern, keepsBackslashes } from '../markdown/syntax/literal-backslashes';
import { matchesIn, typedMatch } from './prose';

const IN_BACKTICKS = 'Put it in backticks.';

/** A path that is only partly escaped, or an escape such as `\"` that may be an exporter's or the text's own. */
function losesBackslash(word: string): boolean {
  if (!holdsEscape(word) || keepsBackslashes(word)) return false;
  return isPathOrPattern(word) || /\\[/;,%?"']/.test(word.replace(/(?<=\w:?)\\\\/g, '//'));
}

/** Patterns of prose in which Markdown takes a sign for its own. */
const LOST_SIGNS = [
  {
    pattern:
      /\\\((?=.{0,300}?(?:\\[a-z]{2}|[_^]\{|\w\^\w)).{1,300}?\\\)|^\\\[ *$|^\\\[ .*\\[a-z]{2}.* \\\]$/gm,
    cause: 'Markdown drops the backslashes round the formula',
    fix: 'Put it between $ and $, or between lines of $$.',
  },
  {
    pattern: /(?<!\S)(?=\S*\\\w)\S+(?<!\\)\\(?=\n.)|(?<= )\\(?=\n *-{1,2}[a-z])/gi,
    cause: 'Markdown takes the last backslash for a line break in',
    fix: IN_BACKTICKS,
  },
  {
    pattern:
      /<(?:br|hr|wbr) ?\/?>(?= (?:tag|element)s?\b)|(?:(?<!\S)["']>|\b(?:payload|inject(?:s|ed|ing)?):? )<([a-z]\w*)>[^<\n]{0,200}<\/\1>/gi,
    cause: 'Harmless HTML takes effect, so the tags are dropped from',
    fix: IN_BACKTICKS,
  },
  {
    pattern: /^ *>{3} +\w.*|^>=.*|^(?<!^>.*\n)> +v?\d+\.[\dx*].*/gm,
    cause: 'Markdown takes ">" for a quotation, and drops it from',
    fix: 'Write \\> to show the sign. For a quotation, put a quotation mark before its first word.',
    onlyInQuotation: true,
  },
  {
    pattern:
      /^(?:[-+*] )?# (?:of |id$|whoami$|(?:cat|ls|cd|sudo|chmod|echo|uname) |[a-z][\w.-]* --?[a-zA-Z]|\.\/).*/gm,
    cause: 'Markdown takes "#" for a heading, and drops it from',
    fix: 'Write \\#, or put a command in a code fence.',
  },
  {
    pattern: /^(?:- )?\* \* \* \* \* *$/gm,
    cause: 'Markdown draws a rule in place of',
    fix: 'Put a cron schedule in backticks. For a rule, write ---.',
  },
  {
    pattern: /^- .*\n\+ .*|^\+ .*\n- .*/gm,
    cause: 'Markdown takes the signs of a diff for bullets, starting at',
    fix: 'Put it in a code fence marked diff, or use one kind of bullet.',
  },
];

/** Warns where Markdown takes a backslash, a bullet or another sign that the writer may have meant to show. */
export function warnOfLostSigns(nodes: Content[], prose: string, source: string, report: Report): void {
  const quotedLines = new Set<number>();
  for (const node of nodes) {
    const { start, end } = node.position ?? {};
    if (node.type === 'blockquote' && start && end)
      for (let line = start.line; line <= end.line; line++) quotedLines.add(line);
  }
  for (const { pattern, cause, fix, onlyInQuotation } of LOST_SIGNS) {
    for (const { match, line } of matchesIn(prose, pattern)) {
      if (!onlyInQuotation || quotedLines.has(line))
        report.warn(line, `${cause} ${quoted(typedMatch(match, source))}.`, fix);
    }
  }
  for (const [index, line] of prose.split('\n').entries()) {
    const word = line.includes('\\') && line.split(/[\s\0]/).find(losesBackslash);
    if (word) report.warn(index + 1, `Markdown drops a backslash from ${quoted(word)}.`, IN_BACKTICKS);
  }
}
