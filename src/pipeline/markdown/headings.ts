import Slugger from 'github-slugger';
import type { Element, Root } from 'hast';
import { toString } from 'hast-util-to-string';
import { quoted, type Report } from '../diagnostic';
import { decodeAddress } from '../references';
import { elementsOf, elementLine } from './elements';
import { ID_PREFIX } from './sanitise';
import type { Heading } from './tree';

const FOOTNOTES_ID = `${ID_PREFIX}footnote-label`;
const GATSBY_IDS = [
  '___gatsby',
  'gatsby-focus-wrapper',
  'gatsby-announcer',
  'gatsby-script-loader',
  'gatsby-chunk-mapping',
];
/** `{#id}`, and Jekyll's `{: #id}`. */
const TYPED_ID = /\s?\{:? ?#([\p{L}\p{N}][^\s{}]*) ?\}\s*$/u;

const normalise = (text: string): string => text.trim().replace(/\s+/g, ' ').toLowerCase();
const depthOf = (node: Element): number => Number(/^h([1-6])$/.exec(node.tagName)?.[1] ?? 0);

/** The template prints the page's one `h1`, so a repeated title is removed and other headings move down a level. */
function demoteBelowTitle(root: Root, title: string): void {
  const [first] = root.children;
  if (first?.type === 'element' && depthOf(first) === 1 && normalise(toString(first)) === normalise(title)) {
    root.children.shift();
  }
  const headings = elementsOf(root).filter(
    (node) => depthOf(node) > 0 && node.properties?.id !== FOOTNOTES_ID,
  );
  if (!headings.some((node) => depthOf(node) === 1)) return;
  for (const node of headings) node.tagName = `h${Math.min(6, depthOf(node) + 1)}`;
}

/** Takes `{#id}` off the end of each heading, and makes it the heading's id. */
function takeTypedIds(root: Root, slugger: Slugger, report: Report): void {
  for (const node of elementsOf(root)) {
    const last = depthOf(node) > 0 ? node.children.at(-1) : undefined;
    const id = last?.type === 'text' && TYPED_ID.exec(last.value)?.[1];
    if (!id) continue;
    last.value = last.value.replace(TYPED_ID, '').trimEnd();
    if (Object.hasOwn(slugger.occurrences, id)) {
      const cause = `The id ${quoted(id)} is taken, so this heading gets one from its text.`;
      report.warn(elementLine(node), cause, 'Choose another id.');
    } else {
      slugger.occurrences[id] = 0;
      node.properties = { ...node.properties, id };
    }
  }
}

/** Gives each heading an id, and points `#` links at the prefixed ids of footnotes and hand-made anchors. */
export function anchorHeadings(
  root: Root,
  title: string,
  report: Report,
): { headings: Heading[]; ids: string[] } {
  const slugger = new Slugger();
  GATSBY_IDS.forEach((id) => slugger.slug(id));
  takeTypedIds(root, slugger, report);
  demoteBelowTitle(root, title);
  const headings: Heading[] = [];
  const ids = new Set<string>();
  const elements = elementsOf(root);
  for (const node of elements) {
    const properties = (node.properties ??= {});
    properties.id ??= properties.name;
    delete properties.name;
    if (depthOf(node) > 0 && properties.id !== FOOTNOTES_ID) {
      const text = toString(node).trim();
      properties.id ??= slugger.slug(/[\p{L}\p{N}]/u.test(text) ? text : 'section');
      if (text) headings.push({ id: String(properties.id), text, depth: depthOf(node) });
    }
    if (properties.id) ids.add(String(properties.id));
  }
  for (const { properties = {} } of elements) {
    const anchor = /^#(.+)/.exec(String(properties.href))?.[1];
    if (anchor && [anchor, decodeAddress(anchor)].some((id) => ids.has(ID_PREFIX + id))) {
      properties.href = `#${ID_PREFIX}${anchor}`;
    }
  }
  return { headings, ids: [...ids] };
}
