import type { Element, Root } from 'hast';
import { toString } from 'hast-util-to-string';
import type { Content, Parent } from 'mdast';
import { isIP } from 'node:net';
import { quoted, type Report } from '../diagnostic';
import { h } from 'hastscript';
import { elementsOf, lineOf } from './elements';

/** A comma or a semicolon separates words, except in an address's path. */
const WORD = /[^\s,;|`"<>]*[a-z]\/(?:[^\s,;|`"<>]|[,;](?!\s|$|\w+:\/\/))*|[^\s,;|`"<>]+/gi;
const HASH = /^(?:[\da-f]{32,128}|\d+:[\w/+]{8,}:[\w/+]+)$/i;
const HOST =
  /^(?:[^@/\\]+@)?(?:\*?\.)?(?:[\p{L}\p{M}\p{N}_-]+\.)+(?:\p{L}[\p{L}\p{M}]+|xn--[\w-]+)\.?(?::\d+)?(?:[/?#]|$)/u;
/** Endings that name a file, and no top-level domain. */
const FILE_NAME =
  /^[^/@]*\.(?:apk|aspx?|bat|bin|cmd|dat|dll|dmg|docm?|docx|elf|exe|gz|hta|html?|ini|iso|jar|js|json|jsp|lnk|log|msi|pdf|php|png|rar|scr|sys|tmp|txt|vbs|xlsm?|xlsx)$/i;
/** Lines that only lay a list out: a fence, or the rule under a table's header. */
const LAYOUT = /^(?:(?:`{3,}|~{3,})\w*|[\s|:-]*)$/;

function refang(text: string): string {
  return text
    .replace(/[[({](?:\.|dot)[\])}]/gi, '.')
    .replace(/[[({](?:@|at)[\])}]/gi, '@')
    .replace(/\[(:|:\/\/|\/)\]/g, '$1')
    .replace(/\bh(?:xx|\*\*)p(?=s?:)/gi, 'http')
    .replace(/\bfxp(?=s?:)/gi, 'ftp');
}

function isAddress(word: string): boolean {
  const bare = word.replace(/\/.*/, '');
  return (
    /^[a-z][a-z\d+]*:\/\/./i.test(word) ||
    /^\d{1,3}(?:\.\d{1,3}){3}(?![\w.])/.test(word) ||
    isIP(/^\[(.*)\](?::\d+)?$/.exec(bare)?.[1] ?? bare) === 6 ||
    (HOST.test(word) && !FILE_NAME.test(word))
  );
}

function defang(value: string): string {
  if (!isAddress(value)) return value;
  return value
    .replace(/[.@]/g, '[$&]')
    .replace(/^(?:[\da-f[]*:){2}[^/]*/i, (ipv6) => ipv6.replaceAll(':', '[:]'))
    .replace(/(https?|ftps?)(?=:\/\/)/gi, (scheme) => scheme.replace(/tt/i, 'xx').replace(/^ft/i, 'fx'));
}

/** A word without the brackets, emphasis and punctuation of the sentence around it. */
function core(word: string): string {
  const bare = word.replace(/^(?:\*\*|[('])+|(?:\*\*|['.]|(?<!:):)+$/g, '');
  return bare.includes('(') ? bare : bare.replace(/\)$/, '');
}

const isIndicator = (word: string): boolean => HASH.test(core(word)) || isAddress(core(word));
const defangWords = (text: string): string =>
  text.replace(WORD, (word) => word.replace(core(word), () => defang(core(word))));

/** A line's first run of indicators is what it lists. The rest is a note, which may name a harmless site. */
function readLine(line: string): { values: string[]; note: string } {
  const words = [...line.matchAll(WORD)];
  const start = words.findIndex(([word]) => isIndicator(word));
  if (start === -1) {
    const [value = '', ...note] = line.split(/\s+[#|]\s+/);
    return { values: [value.replace(/^`(.*)`$/, '$1')], note: note.join(' ') };
  }
  const end = words.findIndex(([word], index) => index > start && !isIndicator(word));
  const around = [line.slice(0, words[start]?.index), end === -1 ? '' : line.slice(words[end]?.index)];
  const note = around
    .flatMap((text) => text.replace(/`|\*\*/g, '').split('|'))
    .map((text) => text.replace(/^\s*(?:[#–—-]|\/\/)\s|[\s:,<"]+$/g, '').trim())
    .filter(Boolean);
  const values = words.slice(start, end === -1 ? undefined : end).map(([word]) => core(word));
  return { values, note: note.join(' · ') };
}

function toBlock(node: Element, report: Report): Element {
  const row = (className: string, ...children: (Element | string)[]): Element =>
    h('span', { className: [className] }, ...children, '\n');
  const lines = toString(node)
    .split('\n')
    .map((line) =>
      refang(line)
        .replace(/^[\s>]*(?:(?:[-*+]|\d+[.)])\s+)?/, '')
        .trim(),
    );
  const listed = new Set<string>();
  const rows = lines.flatMap((typed, index) => {
    if (LAYOUT.test(typed)) return [];
    // A link that was pasted in stands for its address.
    const line = typed
      .replace(/^\|\s*|\s*\|$/g, '')
      .replace(/\[([^\]]*)\]\((\S+)\)/g, (_, label: string, href: string) =>
        href.includes(label) ? label : `${href} ${label}`,
      );
    const isHeader = typed.includes('|') && /^[\s|:]*-[\s|:-]*$/.test(lines[index + 1] ?? '');
    if (isHeader || /^#|^\*\*[^.]*\*\*$|[^:]:$/.test(line))
      return row(
        'indicator-heading',
        defangWords(line.replace(/^#+\s*|\*\*/g, '').replace(/\s*\|\s*/g, ' · ')),
      );
    const { values, note } = readLine(line);
    const [first = ''] = values;
    const isInDoubt = isIndicator(first)
      ? !line.replace(/^\W+/, '').startsWith(first) && note.match(WORD)?.some(isIndicator)
      : /^\p{L}+(?: [\p{L},]+){2,}[.!]?$/u.test(first);
    if (isInDoubt) {
      const fix = 'Start each line with its indicator, and put a note after it. Start a heading with "#".';
      report.warn(
        lineOf(node) + index,
        `Of this line, ${quoted(defang(first))} is copied as the indicator.`,
        fix,
      );
    }
    return values.map((value) => {
      listed.add(value);
      return row('indicator', defang(value), ...(note ? [' ', h('small', {}, defangWords(note))] : []));
    });
  });
  if (listed.size === 0)
    report.warn(lineOf(node), '<Indicators> lists nothing.', 'Put one on each line inside it.');
  const title = String(node.properties?.title ?? 'Indicators of compromise');
  return h('pre', { title, liveValues: [...listed].join('\n') }, h('code', {}, ...rows));
}

/** Markdown would make links and emphasis of what stands between the tags, so it is taken as typed. */
export function keepIndicatorsAsTyped(parent: Parent, source: string): void {
  if (!source.includes('<Indicators')) return;
  const isTag = (node: Content, pattern: RegExp): boolean => node.type === 'html' && pattern.test(node.value);
  for (const [index, node] of parent.children.entries()) {
    if ('children' in node) keepIndicatorsAsTyped(node, source);
    if (!isTag(node, /<Indicators(?:\s[^]*)?(?<!\/)>\s*$/)) continue;
    const count = parent.children.slice(index + 1).findIndex((next) => isTag(next, /^\s*<\/Indicators>/));
    if (count === -1) continue;
    const typed = source.slice(
      node.position?.end.offset,
      parent.children[index + 1 + count]?.position?.start.offset,
    );
    const value = typed.replace(/<!--[^]*?-->|\{\/\*[^]*?\*\/\}/g, (comment) =>
      comment.replace(/[^\n]/g, ''),
    );
    parent.children.splice(index + 1, count, {
      type: parent.type === 'paragraph' ? 'inlineCode' : 'code',
      value,
    });
  }
}

/** Shows each list defanged. Its buttons give the real values, which is what a blocklist or a search needs. */
export function listIndicators(root: Root, report: Report): void {
  for (const node of elementsOf(root))
    if (node.tagName === 'Indicators') Object.assign(node, toBlock(node, report));
}
