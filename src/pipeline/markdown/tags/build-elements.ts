import type { Element, ElementContent, Root } from 'hast';
import { raw } from 'hast-util-raw';
import { whitespace } from 'hast-util-whitespace';
import { h } from 'hastscript';
import type { Report } from '../../diagnostic';
import { escapeNewerTag } from '../../edits/tags';
import { elementsOf, elementLine } from '../elements';
import { BLOCK_TAGS } from '../html';
import { COMPONENTS } from '../registry';

function hasRaw(parent: Root | Element): boolean {
  return parent.children.some((child) => child.type === 'raw' || (child.type === 'element' && hasRaw(child)));
}

function isBlock(node: ElementContent): boolean {
  if (node.type !== 'element') return false;
  const rule = COMPONENTS.get(node.tagName);
  const isOwnBlock = rule ? !rule.inline : BLOCK_TAGS.has(node.tagName) || node.tagName === 'section';
  return isOwnBlock || node.children.some(isBlock);
}

/** Text that the HTML parser pushed out of its paragraph gets one again. */
function inParagraphs(nodes: ElementContent[]): ElementContent[] {
  const blocks: ElementContent[] = [];
  let paragraph: Element | null = null;
  for (const node of nodes) {
    if (isBlock(node)) {
      blocks.push(node);
      paragraph = null;
    } else if (paragraph) paragraph.children.push(node);
    else if (!whitespace(node)) blocks.push((paragraph = h('p', [node])));
  }
  return blocks;
}

function withoutParagraphs(nodes: ElementContent[]): ElementContent[] {
  return nodes.flatMap((node) => (node.type === 'element' && node.tagName === 'p' ? node.children : node));
}

/** A link inside a link is invalid, so the inner one keeps only its text. */
function unnestLinks(link: Element, report: Report): void {
  for (const inner of elementsOf(link)) {
    if (inner.tagName === 'a' || inner.tagName === 'Button')
      Object.assign(inner, { tagName: 'span', properties: {} });
    if (
      inner.tagName === 'Company' &&
      /email|phone|url|grievanceOfficer/.test(String(inner.properties?.field))
    ) {
      report.error(
        elementLine(inner),
        '<Company> is itself a link here, and stands inside another.',
        'Move it out.',
      );
    }
  }
}

function restoreComponent(node: Element, parentName: string, report: Report): void {
  const { dataComponent, dataLine, ...attributes } = node.properties ?? {};
  const name = String(dataComponent);
  const rule = COMPONENTS.get(name);
  if (!rule) return;
  const props = Object.entries(attributes).map(([key, value]) => [
    key.replace('dataProp', '').toLowerCase(),
    value,
  ]);
  node.tagName = name;
  node.properties = { dataLine, ...Object.fromEntries(props) };
  if (rule.parent && rule.parent !== parentName) {
    report.error(
      elementLine(node),
      `<${name}> stands outside <${rule.parent}>.`,
      `Put <${rule.parent}> around it.`,
      escapeNewerTag(name),
    );
  }
}

function finishChildren(parent: Root | Element, report: Report): void {
  const name = parent.type === 'root' ? 'root' : parent.tagName;
  for (const child of parent.children) {
    if (child.type !== 'element') continue;
    restoreComponent(child, name, report);
    finishChildren(child, report);
    if (child.tagName === 'a' || child.tagName === 'Button') unnestLinks(child, report);
  }
  const children = (parent.children as ElementContent[]).filter(
    (child) => !(child.type === 'element' && child.tagName === 'p' && child.children.every(whitespace)),
  );
  const rule = COMPONENTS.get(name);
  if (parent.type === 'element' && rule?.empty && !children.every(whitespace)) {
    report.error(
      elementLine(parent),
      `<${name}> takes no content.`,
      `Write <${name} … /> and move the text out.`,
      escapeNewerTag(name),
    );
  }
  if (rule?.inline || name === 'summary') parent.children = withoutParagraphs(children);
  else parent.children = rule || name === 'root' ? inParagraphs(children) : children;
}

/** Builds elements from the tags that `resolveTags` kept, nested as a browser would nest them. */
export function buildElements(tree: Root, report: Report): Root {
  // The HTML parser drops positions, so each element takes its line along as an attribute.
  for (const node of elementsOf(tree))
    node.properties = { ...node.properties, dataLine: node.position?.start.line };
  const root = hasRaw(tree) ? (raw(tree) as Root) : tree;
  finishChildren(root, report);
  return root;
}
