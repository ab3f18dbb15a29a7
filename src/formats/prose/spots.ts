/** Splits a record's text at its versions, and finds the products that stand before each. */
import { escapeRegExp } from 'es-toolkit';
import { VERSION_SOURCE } from '../../versions/vendor/version';
import { looseKey, oneLine, sentencesIn } from '../draft/text';

/** One version in a clause. */
export interface Spot {
  version: string;
  /** The text since the version before, and up to the next. */
  before: string;
  after: string;
  /** The positions of the products that are named in `before`. */
  products: number[];
}

const MAX_TEXT = 20_000;
const VERSION = new RegExp(`(?<![\\w.:/#\\ue000-]|[a-z]\\()v?(${VERSION_SOURCE}(?:\\.\\*)?)`, 'gi');
/** A product's name is replaced by its position between two private characters, so that "Windows 11" holds no version. */
export const NAME = /\ue000([\d_]+)\ue001/g;
const FILLER = /\b(?:versions?|releases?|builds?|firmware|upcoming|the|v|ver)\b\.?|[,()`'"*]/gi;

export const AND_OLDER =
  /^,? \(?(?:and|or) (?:all )?(?:below|earlier|prior(?! to)|older|lower|previous|before(?! v?\d| version))\b\)?/i;
export const AND_NEWER = /^,? \(?(?:and|or) (?:an? )?(?:above|later|newer|higher|greater)\b\)?/i;
export const ALL_VERSIONS = /^ \(?all versions\)?(?! (?:before|prior|up to|through))/i;

/** The words that matter: "up to, and including, version" gives "up to and including". */
export function wordsOf(text: string): string {
  return oneLine(text.replace(NAME, ' ').replace(FILLER, ' ')).toLowerCase();
}

/** The words before a version, without those that belong to the version before it. */
export function leadOf({ before }: Spot): string {
  return wordsOf(before.replace(AND_OLDER, '').replace(AND_NEWER, '').replace(ALL_VERSIONS, ''));
}

export function productsIn(text: string): number[] {
  return [...text.matchAll(NAME)].flatMap(([, list = '']) => list.split('_').map(Number));
}

/** The clauses of some texts, with the products' names marked. `names` holds each product's. */
export function clausesOf(texts: string[], names: string[][]): string[] {
  const spellings = [...new Set(names.flat())].filter((name) => /\p{L}.*\p{L}/u.test(name));
  const patterns = spellings
    .sort((a, b) => b.length - a.length)
    .map((name) => escapeRegExp(name).replace(/[ _-]+/g, '[ _-]?'));
  const anyName = new RegExp(`(?<![\\w-])(?:${patterns.join('|') || '(?!)'})(?![\\w-]|\\.\\d)`, 'gi');
  const keys = names.map((own) => own.map(looseKey));
  const mark = (name: string): string =>
    `\ue000${keys.flatMap((own, index) => (own.includes(looseKey(name)) ? index : [])).join('_')}\ue001`;
  return texts
    .flatMap((text) => sentencesIn(oneLine(text, MAX_TEXT).replace(/[\ue000\ue001]/g, '')))
    .flatMap((sentence) => sentence.split(/, (?:but(?! not incl)|while|whereas) /))
    .map((clause) =>
      clause.replace(anyName, mark).replace(/(?<![\w.-])(\d+\.[\d.]+)-v?(?=\d+\.)/g, withSpacedDash),
    );
}

/** "2.0.0-2.0.9" is a range, and "14.1-43.56" is one build. */
function withSpacedDash(found: string, first: string, index: number, clause: string): string {
  const gap = parseInt(clause.slice(index + found.length)) - parseInt(first);
  return gap === 0 || gap === 1 ? `${first} - ` : found;
}

export function spotsIn(clause: string): Spot[] {
  const parts = clause.split(VERSION);
  return parts.flatMap((version, index) => {
    const [before = '', after = ''] = [parts[index - 1], parts[index + 1]];
    return index % 2 ? { version, before, after, products: productsIn(before) } : [];
  });
}
