import type { Element, Root } from 'hast';
import rehypeSanitize, { type Options } from 'rehype-sanitize';
import { unified } from 'unified';
import { isImageName, resolveImage, resolveLinkOrDownload, type FileContext } from '../references';
import { allowedUrl, protocols, URL_PROPERTIES } from '../schemes';
import { elementsOf, elementLine } from './elements';
import { BLOCK_TAGS, INLINE_TAGS } from './html';
import { COMPONENTS } from './registry';
import { isVideoName, toVideo } from '../embeds/video';

export const ID_PREFIX = 'user-content-';

const cell = ['align', 'colSpan', 'rowSpan', 'scope'];

const sanitiseSchema: Options = {
  tagNames: [...BLOCK_TAGS, ...INLINE_TAGS, 'input', 'section', ...COMPONENTS.keys()],
  attributes: {
    '*': ['id', 'lang', 'dir', 'title', 'dataLine'],
    a: ['href', 'name', 'ariaLabel', 'ariaDescribedBy', ['rel', 'nofollow']],
    img: ['src', 'alt', 'width', 'height'],
    code: [['className', /^language-/], 'dataInfo'],
    details: ['open'],
    input: [['type', 'checkbox'], 'checked'],
    li: ['value'],
    ol: ['start', 'reversed', 'type'],
    td: cell,
    th: cell,
    ...Object.fromEntries([...COMPONENTS].map(([name, { props }]) => [name, Object.keys(props)])),
  },
  protocols,
  ancestors: {},
  required: {},
  strip: [],
  clobber: ['id', 'name', 'ariaDescribedBy'],
  clobberPrefix: ID_PREFIX,
};

/** Before rehype-sanitize: notes each address as typed, and puts an allowed scheme in lower case. */
export function noteAddresses(root: Root): void {
  for (const node of elementsOf(root)) {
    const { properties = {} } = node;
    const name = URL_PROPERTIES.find((key) => typeof properties[key] === 'string');
    if (!name) continue;
    const typed = String(properties[name]);
    node.data = { ...node.data, address: { name, typed } };
    properties[name] = allowedUrl(typed) ?? typed;
  }
}

function warnOfMissingAlt(node: Element, { report }: FileContext): void {
  if (node.tagName === 'Section' || String(node.properties?.alt ?? '').trim() !== '') return;
  report.warn(
    elementLine(node),
    'This image has no alt text.',
    'Describe it: ![what it shows](…) or alt="…".',
  );
}

const sanitiser = unified().use(rehypeSanitize, sanitiseSchema).freeze();

/** Keeps only the elements, attributes and schemes that `sanitiseSchema` allows. */
export function sanitise(root: Root): Root {
  return sanitiser.runSync(root);
}

/** After rehype-sanitize: an address that it removed becomes empty. A file's path moves to the prop `image` or `file`. */
export function resolveAddresses(root: Root, context: FileContext): void {
  for (const node of elementsOf(root)) {
    const { name, typed } = (node.data?.address ?? {}) as { name?: string; typed?: string };
    const { properties } = node;
    if (name === undefined || typed === undefined || !properties) continue;
    const line = elementLine(node);
    delete properties[name];
    if (name === 'src' && isVideoName(typed)) {
      warnOfMissingAlt(node, context);
      Object.assign(node, toVideo(node, typed, context));
    } else if (name !== 'href') {
      properties.image = resolveImage(typed, line, context);
      warnOfMissingAlt(node, context);
    } else if (node.tagName === 'a' && isImageName(typed) && !/^\/|[:#?]/.test(typed)) {
      properties.image = resolveImage(typed, line, context);
    } else {
      Object.assign(properties, resolveLinkOrDownload(typed, line, context));
    }
  }
}
