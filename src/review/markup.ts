import { HTMLElement, parse, type Node } from 'node-html-parser';
import { HEADING_MARK, type PageData } from './format';

export type Words = Pick<PageData, 'text' | 'links'>;

const INLINE = new Set(
  'abbr b cite code del em i ins kbd mark q s samp small span strong sub sup time u var wbr'.split(' '),
);
const WORDLESS = new Set(['script', 'style', 'svg', 'noscript']);
/** An advisory's summary, flaws and history are compared as facts, so only their links are read here. */
const SHOWS_FACTS = /aria-labelledby="advisory(?:Summary|Flaws|History)"/;
const SCHEME_OR_HOST = /^(?:[a-z][a-z\d+.-]*:|[/\\]{2})/i;
/** Such as the download of a list of indicators, whose lines are compared as text. */
const HOLDS_ITS_CONTENT = /^data:/i;

/** In the form a browser would ask for, so that a look-alike host shows as punycode. */
function outsideAddress(typed: string, siteUrl: string): string | null {
  if (!SCHEME_OR_HOST.test(typed) || HOLDS_ITS_CONTENT.test(typed) || !URL.canParse(typed, siteUrl))
    return null;
  const { origin, href } = new URL(typed, siteUrl);
  return origin === siteUrl ? null : href;
}

function readWords(html: string, siteUrl: string, isSkipped: (element: HTMLElement) => boolean): Words {
  const links = new Set<string>();
  const note = (typed = ''): string | null => {
    const outside = outsideAddress(typed, siteUrl);
    if (outside) links.add(outside);
    return outside;
  };

  const read = (node: Node, inPre: boolean): string => {
    if (!(node instanceof HTMLElement)) {
      const words = node.rawText.includes('&') ? node.text : node.rawText;
      return inPre ? words : words.replaceAll('\n', ' ');
    }
    const tag = node.rawTagName;
    if (WORDLESS.has(tag) || isSkipped(node)) return '';
    let inner = '';
    const isCode = inPre || tag === 'pre';
    node.childNodes.forEach((child, index, all) => {
      // Elements that touch, such as two buttons, are set apart by their styles.
      const isApart = !isCode && child instanceof HTMLElement && all[index - 1] instanceof HTMLElement;
      inner += (isApart ? ' ' : '') + read(child, isCode);
    });
    if (tag === 'section' && SHOWS_FACTS.test(node.rawAttrs)) return '\n';
    if (INLINE.has(tag)) return inner;
    if (tag === 'a') {
      const href = node.getAttribute('href') ?? '';
      note(href);
      return href === inner || href.startsWith('#') || HOLDS_ITS_CONTENT.test(href)
        ? inner
        : `${inner} ‹${href}›`;
    }
    if (tag === 'img') {
      const about = [node.getAttribute('alt'), note(node.getAttribute('src'))].filter(Boolean);
      return about.length > 0 ? ` [picture: ${about.join(' ')}] ` : '';
    }
    if (tag === 'td' || tag === 'th') return `${inner.replaceAll('\n', ' ')} | `;
    if (tag === 'dt') return `\n${inner}: `;
    if (tag === 'dd') return `${inner}\n`;
    if (tag === 'tr') return `\n${inner.slice(0, -3)}\n`;
    return /^h[1-6]$/.test(tag) ? `\n${HEADING_MARK}${inner}\n` : `\n${inner}\n`;
  };

  // By default the parser would leave the tags inside <pre> as text.
  const root = parse(html, { blockTextElements: { script: false, style: false } });
  const text = read(root, false)
    .replace(/[ \t]{2,}|\t/g, ' ')
    .replace(/ ?\n[\n ]*/g, '\n');
  return { text: text.trim(), links: [...links] };
}

export function mainOf(html: string): string {
  return html.slice(html.indexOf('<main'), html.lastIndexOf('</main>') + '</main>'.length);
}

/** A page's own words. Cards, breadcrumbs and the like follow from other text, which is compared where it stands. */
export function mainWords(html: string, siteUrl: string): Words {
  return readWords(
    mainOf(html),
    siteUrl,
    ({ rawTagName, rawAttrs }) => rawTagName === 'nav' || rawAttrs.includes('data-derived="'),
  );
}

/** The words of the header and the footer. */
export function frameWords(html: string, siteUrl: string): Words {
  return readWords(html.slice(html.indexOf('<body')), siteUrl, ({ rawTagName }) => rawTagName === 'main');
}
