import { escapeRegExp } from 'es-toolkit';
import { fold, withHyphens } from '../../blog/matching';
import { reveal } from '../place/reveal';

/** Controls and the table of contents are not the article's text. A drawing cannot hold a mark, but its text below it can. */
const SKIPPED = 'nav, button, form, select, svg, noscript, .needs-script, .visually-hidden';
const BLOCK = 'p, li, td, th, dt, dd, pre, div, h1, h2, h3, h4, h5, h6, summary, figcaption';

interface TextNodeSpan {
  node: Text;
  start: number;
}

/** The text as a reader sees it, with where each node starts. No match runs from one block into the next. */
function readText(root: Element): { text: string; runs: TextNodeSpan[] } {
  const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  const runs: TextNodeSpan[] = [];
  let text = '';
  let block: Element | null | undefined;
  while (walker.nextNode()) {
    const node = walker.currentNode as Text;
    if (node.parentElement?.closest(SKIPPED)) continue;
    const own = node.parentElement?.closest(BLOCK);
    text += own !== block ? '\0' : node.previousSibling?.nodeName === 'BR' ? ' ' : '';
    block = own;
    runs.push({ node, start: text.length });
    text += node.data;
  }
  return { text, runs };
}

/** Matches whichever dash, quotation mark or space the text has. `gap`, if given, stands for both a space and a dash. */
function toPattern(query: string, gap?: string): RegExp {
  const parts = (query.match(/\s+|./gu) ?? []).map((part) => {
    if (/\s/.test(part)) return gap ?? '\\s+';
    if (/\p{Dash}/u.test(part)) return gap ?? '\\p{Dash}';
    return ["['‘’]", '["“”]'].find((marks) => marks.slice(1, -1).includes(part)) ?? escapeRegExp(part);
  });
  return new RegExp(parts.join('\\p{Default_Ignorable_Code_Point}*'), 'iu');
}

/** The query as typed, or failing that as an id: "cve 2025 7850" and "CVE20257850" find CVE-2025-7850. */
function firstMatch(text: string, query: string): RegExpExecArray | null {
  const asId = withHyphens(fold(query));
  const loosely = /\d/.test(asId) ? toPattern(asId, '[\\s\\p{Dash}]+') : toPattern(asId);
  return toPattern(query).exec(text) ?? loosely.exec(text);
}

/** React keeps hold of the original text node, so that node stays in place and gets its text back. */
function markPart(node: Text, from: number, to: number): { mark: HTMLElement; undo(): void } {
  const whole = node.data;
  const mark = document.createElement('mark');
  mark.textContent = whole.slice(from, to);
  const after = document.createTextNode(whole.slice(to));
  node.data = whole.slice(0, from);
  node.after(mark, after);
  const undo = (): void => {
    mark.remove();
    after.remove();
    node.data = whole;
  };
  return { mark, undo };
}

/** Marks the first match in `root`, even across elements, and makes it visible. Null if there is none. */
export function highlightFirst(root: Element, query: string): { first: HTMLElement; clear(): void } | null {
  const { text, runs } = readText(root);
  const match = firstMatch(text, query);
  if (!match) return null;
  const end = match.index + match[0].length;
  const parts = runs
    .filter(({ node, start }) => start < end && start + node.length > match.index)
    .map(({ node, start }) => markPart(node, Math.max(0, match.index - start), end - start));
  const first = parts[0]?.mark;
  if (!first) return null;
  reveal(first);
  return { first, clear: () => parts.forEach((part) => part.undo()) };
}
