import type { Report } from '../diagnostic';
import { MAX_DEPTH, refuseNesting } from '../file/limits';
import { INLINE_TAGS, PARENTS, VOID_TAGS } from './html';
import type { Mark } from './mark';

/** An opening tag that takes effect, with its closing tag if it has one. */
export interface Pair {
  open: Mark;
  close?: Mark;
}

function reportUnclosed({ name, line, rule }: Mark, report: Report): void {
  const fix = rule?.empty ? 'End the tag with "/>".' : `Add </${name}> after its content.`;
  report.error(line, `<${name}> is not closed.`, `${fix} If it is meant as text, put it in backticks.`);
}

/** Pairs the tags of one container. A component without a partner is an error; such HTML is just text. */
export function pairMarks(marks: Mark[], report: Report): Pair[] {
  const pairs: Pair[] = [];
  const stack: Mark[] = [];
  let isTooDeep = false;

  const closeAt = (index: number, close: Mark): void => {
    const [open, ...inner] = stack.splice(index);
    if (!open) return;
    if (index >= MAX_DEPTH && !isTooDeep) {
      isTooDeep = stack.filter(({ name, rule }) => rule || name === open.name).length >= MAX_DEPTH;
      if (isTooDeep) refuseNesting(open.line, report);
    }
    pairs.push({ open, close });
    for (const mark of inner) {
      if (mark.rule) reportUnclosed(mark, report);
      else if (PARENTS.has(mark.name)) pairs.push({ open: mark });
    }
  };

  for (const mark of marks) {
    const { name, rule, parent } = mark;
    if (mark.closing) {
      const staysInline = !rule && INLINE_TAGS.has(name);
      const index = stack.findLastIndex(
        (open) => open.name === name && (!staysInline || open.parent === parent),
      );
      // HTML never closes across a component's opening tag.
      if (index !== -1 && (rule || !stack.slice(index).some((open) => open.rule))) closeAt(index, mark);
      else if (rule)
        report.error(
          mark.line,
          `</${name}> closes nothing.`,
          `Add <${name}> before it, in the same list item or quote, or remove it.`,
        );
    } else if (VOID_TAGS.has(name) || (rule && mark.selfClosing)) {
      pairs.push({ open: mark });
    } else if (
      !mark.selfClosing &&
      (PARENTS.get(name)?.some((outer) => stack.some((open) => open.name === outer)) ?? true)
    ) {
      stack.push(mark);
    }
  }
  for (const mark of stack) if (mark.rule) reportUnclosed(mark, report);
  return isTooDeep ? [] : pairs;
}
