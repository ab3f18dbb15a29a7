import type { Element, Root } from 'hast';
import rehypeSanitize, { type Options } from 'rehype-sanitize';
import { unified } from 'unified';

export const SCHEMES = ['http', 'https', 'irc', 'ircs', 'mailto', 'xmpp'];

/** Every attribute and component prop that holds an address. */
export const URL_PROPERTIES = ['href', 'src', 'picture'];

export const protocols: Options['protocols'] = Object.fromEntries(
  URL_PROPERTIES.map((name) => [name, SCHEMES]),
);

const sanitiser = unified()
  .use(rehypeSanitize, { tagNames: ['a'], attributes: { '*': [], a: ['href'] }, protocols })
  .freeze();

/** The address with its scheme in lower case, or null when rehype-sanitize does not allow that scheme. */
export function allowedUrl(typed: string): string | null {
  const href = typed.trim().replace(/^[a-z][a-z\d+.-]*:/i, (scheme) => scheme.toLowerCase());
  const link: Element = { type: 'element', tagName: 'a', properties: { href }, children: [] };
  const root: Root = { type: 'root', children: [link] };
  const [kept] = sanitiser.runSync(root).children;
  return kept?.type === 'element' && kept.properties?.href === href ? href : null;
}
