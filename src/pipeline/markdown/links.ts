import type { Root } from 'hast';
import { toString } from 'hast-util-to-string';
import type { Content, Link, Parent } from 'mdast';
import { isIP } from 'node:net';
import { quoted, type Report } from '../diagnostic';
import { decodeAddress } from '../references';
import { elementsOf, elementLine, nodesOf, startLine, typedText } from './elements';

const BRACKETED_SIGN = String.raw`\\?[[({] ?(?:\\?\.|dot|:|:\/\/|:\/|\/\/?|@|at) ?\\?[\])}]`;
const DEFANGED = new RegExp(String.raw`${BRACKETED_SIGN}|\b(?:h(?:xx|xt|tx|\*\*|__|--)ps?|fxps?)\b`, 'i');
/** An indicator may have spaces round its bracketed signs, or after its scheme. */
const SPACED_SIGN = new RegExp(String.raw` ?(${BRACKETED_SIGN}) ?|(?<=xps?:\/\/) `, 'gi');
/** `name@2.4.1`, `name@2.x` and `logo@2x.png`. */
const NOT_A_MAIL_DOMAIN =
  /@(?:v\d+|\d{1,2})\.|@\d+\.(?:\d|x\b)|\.(?:png|jpe?g|gif|svg|webp|js|tgz|service)$|\.(?![a-z]{2,}$|xn--)[^.]*$/i;
const CONTEXT_LENGTH = 200;

function plainText(node: Content): string {
  if (node.type === 'break') return '\n';
  return 'children' in node ? node.children.map(plainText).join('') : node.type === 'text' ? node.value : '';
}

/** The rest of the word on each side of a link. Markdown often links only a part of an address. */
function surroundings(siblings: Content[], index: number): [string, string] {
  const text = (from: number, to: number): string =>
    siblings.slice(Math.max(0, from), to).map(plainText).join('');
  const words = (part: string): string[] => part.replace(SPACED_SIGN, '$1').split(/\s/);
  const before = words(text(index - 3, index).slice(-CONTEXT_LENGTH)).at(-1);
  const after = words(text(index + 1, index + 4).slice(0, CONTEXT_LENGTH))[0];
  return [before ?? '', after ?? ''];
}

/** Whether text that Markdown linked by itself is really an address, unlike `widget@2.x`. */
function isAddress({ url }: Link, before: string, after: string): boolean {
  // The end of `ftp://www.a.example` or `ssh://git@a.example` is no address of its own.
  if (!URL.canParse(url) || /:\/\/\S*$/.test(before)) return false;
  if (url.startsWith('mailto:')) return !NOT_A_MAIL_DOMAIN.test(url) && !/^:[\w~/]/.test(after);
  return !/^[^/]*\/\/[^/]*\\\./.test(url);
}

/** True for `[bad[.]example](http://bad.example)`, as editors autolink it. False for a link to a report about it. */
function leadsToIndicator(url: string, shown: string): boolean {
  const host = URL.canParse(url) ? new URL(url).hostname || new URL(url).pathname : '';
  const letters = (text: string): string => text.toLowerCase().replace(/\bdot\b|\bat\b|[^a-z\d]/g, '');
  if (DEFANGED.test(decodeAddress(url).replace(/(?<=\/\/[^/]*)\/.*/, ''))) return true;
  return letters(host) !== '' && letters(shown).includes(letters(host));
}

function warnOfUnlinked(shown: string, url: string, line: number, report: Report): void {
  const cause = `${quoted(shown)} is defanged, so its link to ${quoted(url)} was left out.`;
  report.warn(line, cause, 'Remove the link, and keep its text.');
}

function reviewLink(parent: Parent, index: number, source: string, report: Report): Content[] {
  const link = parent.children[index] as Link;
  const [before, after] = surroundings(parent.children, index);
  const shown = before + plainText(link) + after;
  const opener = typedText(link, source).charAt(0);
  if (opener === '[') {
    if (!DEFANGED.test(shown) || !leadsToIndicator(link.url, shown)) return [link];
    warnOfUnlinked(shown, link.url, startLine(link), report);
    return link.children;
  }
  if (opener === '<') {
    // `<user@host>` is a placeholder, and `<https://a.example|text>` is Slack's.
    const isText = DEFANGED.test(shown) || /^mailto:(?:@|.*@[^.]*$|.*@v?\d+\.\d)|^[^?#]*\|/.test(link.url);
    return isText ? [{ type: 'text', value: `<${plainText(link)}>` }] : [link];
  }
  // Markdown reads no escapes inside an address, and exporters escape square brackets.
  if (DEFANGED.test(shown) || !isAddress(link, before, after))
    return [{ type: 'text', value: plainText(link).replace(/\\(?=[[\]])/g, '') }];
  link.position ??= parent.position;
  link.data = { hProperties: { rel: ['nofollow'] } };
  return [link];
}

/** Unlinks indicators and packages, and gives `nofollow` to the links that the writer did not write as links. */
export function reviewLinks(root: Parent, source: string, report: Report): void {
  for (const parent of nodesOf(root) as Parent[]) {
    if (!('children' in parent) || !parent.children.some(({ type }) => type === 'link')) continue;
    parent.children = parent.children.flatMap((node, index) =>
      node.type === 'link' ? reviewLink(parent, index, source, report) : node,
    );
  }
}

/**
 * For links of every spelling, HTML and references too: unlinks a defanged indicator, and warns of a bare
 * IP address, which in a write-up is more often an attacker's server than a page to visit.
 */
export function reviewDestinations(root: Root, report: Report): void {
  for (const node of elementsOf(root)) {
    const href = String(node.properties?.href ?? '').replace(/^\/\//, 'https://');
    if (!URL.canParse(href)) continue;
    const shown = toString(node);
    if (node.tagName === 'a' && DEFANGED.test(shown) && leadsToIndicator(href, shown)) {
      warnOfUnlinked(shown, href, elementLine(node), report);
      Object.assign(node, { tagName: 'span', properties: {} });
    } else if (isIP(new URL(href).hostname.replace(/^\[|\]$/g, ''))) {
      const fix = 'Put it in backticks or in <Indicators>, or defang it as in 192.0.2[.]1.';
      report.warn(elementLine(node), `${quoted(href)} is a live link to a bare IP address.`, fix);
    }
  }
}
