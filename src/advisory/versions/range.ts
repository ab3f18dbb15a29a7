import { compareToBound } from './compare';
import { endOfLine, parseVersion, tidy, type Version } from './version';

export interface Bound {
  version: Version;
  inclusive: boolean;
  /** Typed as `12.x`. */
  wildcard: boolean;
}

/** A missing bound leaves that end open. */
export interface Range {
  from: Bound | null;
  to: Bound | null;
}

/** Words become comparison signs, in this order, so that one grammar is left to read. */
const SPELLINGS: [RegExp, string][] = [
  [/\.$/, ''],
  [/≤/g, '<='],
  [/≥/g, '>='],
  [/\b(?:all )?(?:versions?|releases?|firmware) (?=\S)/gi, ''],
  [/,? ?\(?\binclusive\)?/gi, ''],
  [/,? (?:and|or) (?:earlier|older|below|lower|prior|before)(?=$|[,;]| and )/gi, ' ↓'],
  [/,? (?:and|or) (?:later|newer|above|higher)(?=$|[,;]| and )/gi, ' ↑'],
  [
    /\b(?:up to,? (?:but )?(?:not including|excluding),?|before|prior to|(?:earlier|older|less) than|below) /gi,
    '<',
  ],
  [/\b(?:up to(?: and including)?|through|to) | - |[–—]/gi, '<='],
  [/\b(?:after|(?:later|newer) than) /gi, '>'],
  [/\b(?:from|since) /gi, '>='],
  [/(>[^<>,;]+?)(?:,| and| but) ?</g, '$1<'],
];

function parseBound(text: string, end: 'from' | 'to', inclusive: boolean): Bound | null {
  const bare = text.trim().replace(/^([^ ]*\d)(?:\.[x*])+$/i, '$1');
  const version = parseVersion(bare);
  if (!version) return null;
  const wildcard = bare !== text.trim();
  const isTopOfLine = wildcard && inclusive === (end === 'to');
  return { version: isTopOfLine ? endOfLine(version) : version, inclusive, wildcard };
}

function withSigns(text: string): string {
  const [, low = '', high = ''] = /^(v?\d+(?:\.\d+)+)-(v?\d+(?:\.\d+)+)$/.exec(text) ?? [];
  if (low && low.split('.').length === high.split('.').length) return `${low}<=${high}`;
  if (text.endsWith('↓')) return `<=${text.slice(0, -1)}`;
  if (/[↑+]$/.test(text)) return `>=${text.slice(0, -1)}`;
  const exact = text.replace(/^=/, '');
  return /[<>]/.test(text) ? text : `${exact}<=${exact}`;
}

function parseRange(text: string): Range | null {
  if (/^(?:all(?: versions| releases)?|\*)$/i.test(text)) return { from: null, to: null };
  const [, fromSign, low, toSign, high] = /^(>=?)?([^<>=]+)?(?:(<=?)([^<>=]+))?$/.exec(withSigns(text)) ?? [];
  const from = low ? parseBound(low, 'from', fromSign !== '>') : null;
  const to = high ? parseBound(high, 'to', toSign === '<=') : null;
  const isUnread = ((low ?? fromSign) && !from) || (high && !to) || (!from && !to);
  return isUnread ? null : { from, to };
}

export function splitList(text: string): string[] {
  return text.split(/ ?(?:[,;]|\|\|) ?(?:and |or )?| (?:and|or) /i);
}

/** Reads an `affected` cell. Null unless every word of it is understood. */
export function parseRanges(text: string): Range[] | null {
  const signed = SPELLINGS.reduce((cell, [words, sign]) => cell.replace(words, sign), tidy(text));
  const ranges = splitList(signed).map((part) => parseRange(part.trim()));
  if (!ranges.every((range) => range !== null)) return null;
  // `< 3.2, >= 3.0` could be one range or two.
  const isAmbiguous = ranges.some(({ from }, index) => !from && ranges[index + 1]?.to === null);
  return isAmbiguous ? null : ranges;
}

/** Where a version stands against a range, or null when a bound cannot be compared with it. */
export function locate(version: Version, { from, to }: Range): 'below' | 'inside' | 'above' | null {
  const low = from ? compareToBound(version, from.version) : 1;
  const high = to ? compareToBound(version, to.version) : -1;
  if (low === -1 || (low === 0 && !from?.inclusive)) return 'below';
  if (high === 1 || (high === 0 && !to?.inclusive)) return 'above';
  return low === null || high === null ? null : 'inside';
}
