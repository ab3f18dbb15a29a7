import type { Content } from 'mdast';
import { quoted, type Report } from '../diagnostic';
import { startLine, typedText } from '../markdown/elements';

// Marks that could be Markdown's or a part of the text. Where the words round them show a pattern or code, the
// signs are kept. The rest are read as GitHub reads them, with a warning.

/** A node as it was typed, with the nearest part of its line on each side. */
interface Marked {
  typed: string;
  before: string;
  after: string;
}

const CONTEXT_LENGTH = 80;

/** Words such as `*not*`, which are emphasis even after "search for". */
const STRESSED =
  /^(?:not?|never|always|only|all|any\w*|every\w*|each|both|none|nothing|and|or|is|are|was|do|does|did|can|cannot|must|may|will|should|before|after|with|without|also|even|still|very|too|this|that|the|an?|one|first|last|more|less|some|same|[a-z]+ly)$/i;
const NAMES_WILDCARDS = /\b(?:wild ?cards?|globs?)\b[^.!?]*$/i;
/** A command's option or a query's operator. */
const AFTER_OPERATOR =
  /(?:(?<!\S)(?:--?[a-zA-Z][\w-]*|\/[a-z])|\bI?LIKE|\b(?:grep|findstr)| [=!]=?) ["'“‘]?$/;
/** "Search for *admin*" gives a pattern, but "named *Heartbleed*" is emphasis: only lower case counts. */
const AFTER_SEARCH =
  /\b(?:(?:search|hunt|filter|quer|grep)\w* (?:\w+ ){0,2}(?:for|on)|match(?:es|ing)?|contain(?:s|ing)?|named|patterns?(?: such as| like)?):? ["'“‘]?$/i;

/** `*admin*` is both a wildcard pattern and emphasis, so only the words round it can tell. */
function isWildcard({ typed, before, after }: Marked): boolean {
  const word = /^\*([^\s*]+)\*$/.exec(typed)?.[1];
  if (!word || STRESSED.test(word.replace(/\W$/, ''))) return false;
  if (!/[\p{L}\p{N}]/u.test(word) || word.endsWith('::')) return true;
  if (NAMES_WILDCARDS.test(before) || AFTER_OPERATOR.test(before)) return true;
  return (
    /^["'”’]? (?:wild ?card|glob)\b/i.test(after) || (!/\p{Lu}/u.test(word) && AFTER_SEARCH.test(before))
  );
}

/** A wildcard, a path such as `*.php*`, a pointer, or a part of a hash or an index, as in `$23$*user*$` and `a[_b_]`. */
function isValue(marked: Marked): boolean {
  const { typed, before } = marked;
  if (typed.includes('\n') || /^\*[^.]\*$/u.test(typed)) return false;
  if (/\w[$[]$/.test(before)) return true;
  return /^\*(?:[./\\]\w|\w+(?:\+\+| =|->)|[a-z][^*]* \S*(?:\d\.|:)\*$)/.test(typed) || isWildcard(marked);
}

/** `__name__`, or marks inside a word. */
function isDoubtfulEmphasis({ typed, before, after }: Marked, isStrong: boolean): boolean {
  if (typed.startsWith('_')) return /^__(?![A-Z][a-z]+__)\w+__$/.test(typed);
  return /[a-z\d]$/i.test(before) || (!isStrong && /^[a-z\d]/i.test(after));
}

/** PowerShell's escapes inside a word, a shell's substitution after `;`, or two lone backticks in a sentence. */
function isDoubtfulCode({ typed, before, after }: Marked): boolean {
  if (typed.startsWith('``')) return false;
  return (
    (/[a-z]$/i.test(before) && /^[a-z]/i.test(after)) ||
    /(?<!&\w+);$/.test(before) ||
    /^` \w+ [^`]* `$/.test(typed)
  );
}

function markedAt(node: Content, source: string): Marked {
  const typed = typedText(node, source);
  const start = node.position?.start.offset ?? 0;
  const end = start + typed.length;
  const before = source.slice(Math.max(0, start - CONTEXT_LENGTH), start);
  return {
    typed,
    before: before.slice(before.lastIndexOf('\n') + 1),
    after: source.slice(end, end + CONTEXT_LENGTH),
  };
}

/** Shows as typed the emphasis that is really a value, which a reader would copy without its signs. */
export function keepSignsOfValues(nodes: Content[], source: string): void {
  for (const node of nodes) {
    if (node.type !== 'emphasis' || !isValue(markedAt(node, source))) continue;
    Object.assign(node, { type: 'text', value: typedText(node, source) });
    Reflect.deleteProperty(node, 'children');
  }
}

export function warnOfDoubtfulMarks(nodes: Content[], source: string, report: Report): void {
  for (const node of nodes) {
    const { type, position } = node;
    if (type === 'emphasis' || type === 'strong') {
      const marked = markedAt(node, source);
      if (!isDoubtfulEmphasis(marked, type === 'strong')) continue;
      const cause = `Markdown reads ${quoted(marked.typed)} as emphasis, and drops its signs.`;
      report.warn(startLine(node), cause, 'To show them, use backticks. For emphasis, use <em> or <strong>.');
    } else if (type === 'inlineCode' && isDoubtfulCode(markedAt(node, source))) {
      const cause = `Markdown reads ${quoted(typedText(node, source))} as code, and drops its backticks.`;
      report.warn(
        startLine(node),
        cause,
        'To show one, write \\`, or put the whole command in a code fence.',
      );
    } else if (type === 'heading' && position && position.end.line - position.start.line > 1) {
      const cause = 'Markdown takes this rule for an underline, and makes a heading of the lines above it.';
      report.warn(
        position.end.line,
        cause,
        'Put a blank line above it, or put pasted output in a code fence.',
      );
    }
  }
}
