import type { Parent } from 'mdast';
import { escapeNewerTag } from '../../edits/tags';
import type { FileContext } from '../../references';
import { nearest } from '../../suggest';
import {
  BLOCK_TAGS,
  HARMLESS_ATTRIBUTES,
  INLINE_TAGS,
  PARENTS,
  parseTag,
  VOID_TAGS,
  type Tag,
} from '../html';
import { startLine } from '../elements';
import type { TagNode } from '../syntax/parser';
import { COMPONENTS, type ComponentRule } from '../registry';

/** A tag that may take effect, if its partner is found. */
export interface Candidate extends Tag {
  node: TagNode;
  parent: Parent;
  line: number;
  /** Set for a component; unset for HTML. */
  rule?: ComponentRule;
}

/** Real HTML tags that an advisory may mention. They are not typos for the components of the same name. */
const HTML_LOOKALIKES = /^(?:button|figure|section)$/i;

function isHarmless(name: string, { attributes, closing }: Tag): boolean {
  if (!BLOCK_TAGS.has(name) && !INLINE_TAGS.has(name)) return false;
  if (closing) return !VOID_TAGS.has(name) && attributes.length === 0;
  const names = attributes.map((attribute) => attribute.name.toLowerCase());
  // A styled cell shown as text would move the cells after it to other columns. The style itself is dropped.
  const isTablePart = name === 'table' || PARENTS.get(name)?.includes('table');
  const hasValue = attributes.every(
    ({ name, typed }) => typed !== undefined || /^(?:open|reversed|alt)$/i.test(name),
  );
  return (
    hasValue &&
    names.every((key) => HARMLESS_ATTRIBUTES.has(key) || (isTablePart && key === 'style')) &&
    (name !== 'img' || names.includes('src'))
  );
}

function warnOfNearMiss(
  { name, closing }: Tag,
  line: number,
  known: string[],
  { place, report }: FileContext,
): void {
  if (closing) return;
  if (COMPONENTS.has(name)) {
    const cause = `<${name}> is not a component in this kind of file (${place.kind}), so it is shown as typed.`;
    return report.warn(line, cause, 'Remove it, or put it in backticks if it is meant as text.');
  }
  const meant = name.length > 3 ? nearest(name, known) : undefined;
  const isTypo =
    /^[A-Z]/.test(name) || (meant?.toLowerCase() === name.toLowerCase() && !HTML_LOOKALIKES.test(name));
  if (meant && isTypo) {
    report.warn(line, `<${name}> is not a component, so it is shown as typed.`, `Did you mean <${meant}>?`);
  }
}

/** Null for anything that stays text. */
export function toCandidate(
  node: TagNode,
  parent: Parent,
  components: Map<string, ComponentRule>,
  context: FileContext,
): Candidate | null {
  const line = startLine(node);
  if (node.span === 'malformed') {
    const fix =
      'End it with ">" and put each prop in straight quotes. If it is meant as text, put it in backticks.';
    context.report.error(
      line,
      `The tag ${node.value}> is malformed.`,
      fix,
      escapeNewerTag(node.value.replace(/\W/g, '')),
    );
    return null;
  }
  // Browsers read `</br>` as a line break.
  const tag = parseTag(node.value.replace(/^<\/(?=br\s*>)/i, '<'));
  if (!tag) return null;
  const rule = components.get(tag.name);
  if (rule) return { ...tag, node, parent, line, rule };
  const name = tag.name.toLowerCase();
  const isHtmlCase = tag.name === name || tag.name === tag.name.toUpperCase();
  if (isHtmlCase && isHarmless(name, tag)) return { ...tag, name, node, parent, line };
  warnOfNearMiss(tag, line, [...components.keys()], context);
  return null;
}
