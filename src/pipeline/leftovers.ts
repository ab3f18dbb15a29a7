import type { Element, Root } from 'hast';
import { UNNAMED_FLAW, UNNAMED_PRODUCT, UNNAMED_VENDOR } from '../formats/draft/types';
import type { Report } from './diagnostic';
import { elementsOf, elementLine } from './markdown/elements';

/** The words that `npm run new` puts in a draft for its writer to replace. */
export const SAMPLES = {
  boxTitle: 'Check before publishing',
  description: 'One or two sentences for cards, search engines and sharing.',
  opening: 'Open with what the reader will learn, and why it matters to them.',
  heading: '## First heading',
  text: 'Write the article here, in Markdown.',
} as const;

type Leftover = [isOn: (line: string) => boolean, what: string, fix: string];

const holds = (sample: string) => (line: string) => line.includes(sample);
const sets = (key: string, sample: string) => (line: string) =>
  line.includes(sample) && new RegExp(`\\b${key}\\W+${sample}\\b(?! )`).test(line);

const LEFTOVERS: Leftover[] = [
  [holds(SAMPLES.description), 'The sample description', 'Write your own.'],
  [holds(SAMPLES.opening), 'The sample opening', 'Write your own.'],
  [(line) => line.trim() === SAMPLES.heading, 'The sample heading', 'Write your own.'],
  [holds(SAMPLES.text), 'The sample text', 'Replace it, or delete it.'],
  [
    (line) => /^title:/.test(line) && line.includes(UNNAMED_FLAW),
    `"${UNNAMED_FLAW}"`,
    'Say what the flaw is.',
  ],
  [sets('vendor', UNNAMED_VENDOR), `The vendor "${UNNAMED_VENDOR}"`, 'Name the vendor.'],
  [sets('device', UNNAMED_PRODUCT), `The name "${UNNAMED_PRODUCT}"`, 'Name the product.'],
];

/** Code fences, which only show such words, and comments, which are not published. */
const NOT_PROSE = /^ *(```|~~~)[^]*?^ *\1|<!--[^]*?-->|\{\/\*[^]*?\*\/\}/gm;

/** Warns of what is left of a new or imported draft in a part of an article: its frontmatter or its body. */
export function warnOfLeftovers(text: string, report: Report): void {
  const lines = text.replace(NOT_PROSE, (hidden) => hidden.replace(/.+/g, '')).split('\n');
  for (const [index, line] of lines.entries()) {
    for (const [isOn, what, fix] of LEFTOVERS) {
      if (isOn(line)) report.warn(index + 1, `${what} is left from the draft, and will be published.`, fix);
    }
  }
}

/** The box of an imported draft holds notes to its writer, so a page that is no draft leaves it out. */
export function removeDraftBox(root: Root, report: Report): void {
  const isBox = (node: Element): boolean =>
    node.tagName === 'Callout' && node.properties?.title === SAMPLES.boxTitle;
  for (const parent of [root, ...elementsOf(root)]) {
    const box = parent.children.find((node) => node.type === 'element' && isBox(node)) as Element | undefined;
    if (!box) continue;
    parent.children = parent.children.filter((node) => node !== box) as Element['children'];
    const cause = `The box "${SAMPLES.boxTitle}" is left from the draft, and is not shown.`;
    report.warn(elementLine(box), cause, 'Work through it, then delete it.');
  }
}
