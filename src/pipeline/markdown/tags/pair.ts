import type { Report } from '../../diagnostic';
import { reuniteTags } from '../../edits/tags';
import { MAX_DEPTH, refuseNesting } from '../../file/limits';
import { INLINE_TAGS, PARENTS, VOID_TAGS } from '../html';
import type { Candidate } from './candidates';

/** An opening tag that takes effect, with its closing tag if it has one. */
export interface Pair {
  open: Candidate;
  close?: Candidate;
}

function reportUnclosed({ name, line, rule }: Candidate, report: Report): void {
  const fix = rule?.empty ? 'End the tag with "/>".' : `Add </${name}> after its content.`;
  report.error(
    line,
    `<${name}> is not closed.`,
    `${fix} If it is meant as text, put it in backticks.`,
    reuniteTags(name, false),
  );
}

/** Pairs the tags of one container. An unclosed `<Callout>` is an error, and an unclosed `<b>` is shown as typed. */
export function pairTags(candidates: Candidate[], report: Report): Pair[] {
  const pairs: Pair[] = [];
  const stack: Candidate[] = [];
  let isTooDeep = false;

  const closeAt = (index: number, close: Candidate): void => {
    const [open, ...inner] = stack.splice(index);
    if (!open) return;
    if (index >= MAX_DEPTH && !isTooDeep) {
      isTooDeep = stack.filter(({ name, rule }) => rule || name === open.name).length >= MAX_DEPTH;
      if (isTooDeep) refuseNesting(open.line, report);
    }
    pairs.push({ open, close });
    for (const tag of inner) {
      if (tag.rule) reportUnclosed(tag, report);
      else if (PARENTS.has(tag.name)) pairs.push({ open: tag });
    }
  };

  for (const tag of candidates) {
    const { name, rule, parent } = tag;
    if (tag.closing) {
      const staysInline = !rule && INLINE_TAGS.has(name);
      const index = stack.findLastIndex(
        (open) => open.name === name && (!staysInline || open.parent === parent),
      );
      // In `<div><Callout></div>`, the `</div>` closes nothing.
      if (index !== -1 && (rule || !stack.slice(index).some((open) => open.rule))) closeAt(index, tag);
      else if (rule)
        report.error(
          tag.line,
          `</${name}> closes nothing.`,
          `Add <${name}> before it, in the same list item or quote, or remove it.`,
          reuniteTags(name, true),
        );
    } else if (VOID_TAGS.has(name) || (rule && tag.selfClosing)) {
      pairs.push({ open: tag });
    } else if (
      !tag.selfClosing &&
      (PARENTS.get(name)?.some((outer) => stack.some((open) => open.name === outer)) ?? true)
    ) {
      stack.push(tag);
    }
  }
  for (const tag of stack) if (tag.rule) reportUnclosed(tag, report);
  return isTooDeep ? [] : pairs;
}
