import { isLine, numbersOf } from './lines';
import { printRanges } from './print';
import type { Bound, Range, Scheme } from './schemes/scheme';

/** Words become comparison signs, in this order, so that one grammar is left to read. */
const SPELLINGS: [RegExp, string][] = [
  [/\.$/, ''],
  [/≤/g, '<='],
  [/≥/g, '>='],
  [/(?<![\w.])(\d+(?:\.\d+)*)(?:\.x)?(?: \(?all versions\)?| (?:branch|series))(?=$|[,;])/gi, '$1.*'],
  [/\ball (?:versions of (\d+(?:\.\d+)*)(?:\.x)?|(\d+(?:\.\d+)*)(?:\.x)? versions)(?=$|[,; ])/gi, '$1$2.*'],
  [/(?<![\w.-])(?:all )?(?:versions?|releases?|firmware) (?=\S)/gi, ''],
  [/,? ?\(?\binclusive\)?| \(LTS\)/gi, ''],
  [/,? (?:and|or) (?:earlier|older|below|lower|prior|before)(?=$|[,;]| and )/gi, ' ↓'],
  [/,? (?:and|or) (?:later|newer|above|higher)(?=$|[,;]| and )/gi, ' ↑'],
  [
    /\b(?:up to,? (?:but )?(?:not including|excluding),?|before|prior to|(?:earlier|older|less) than|below) /gi,
    '<',
  ],
  [/\b(?:up to(?: and including)?|through|to) | - |[–—]/gi, '<='],
  [/\b(?:after|(?:later|newer) than) /gi, '>'],
  [/\b(?:starting (?:from|with|in)|from|since) /gi, '>='],
  [/(>[^<>,;]+?)(?:,| and| but) ?</g, '$1<'],
];

export function splitList(text: string): string[] {
  return text.split(/ ?(?:[,;]|\|\|) ?(?:and |or )?| (?:and|or) /i).map((part) => part.trim());
}

/**
 * `3.0-3.2` is a range, and `13.1-21.50` is one build. A fix that is numbered like either settles it. Without one, the
 * second half is a build number when it is lower than the first, or leaps far past it.
 */
function dashedRange(text: string, fixes: string[]): string | null {
  const [, low = '', high = ''] = /^v?(\d+(?:\.\d+)+)-v?(\d+(?:\.\d+)+)$/.exec(text) ?? [];
  const [lows, highs] = [numbersOf(low), numbersOf(high)];
  const leap = parseInt(high) - parseInt(low);
  if (!low || lows.length !== highs.length || fixes.some((fix) => /\d-\d+\.\d/.test(fix))) return null;
  const looksLikeBuild = leap < 0 || leap > 3 || (leap > 1 && (highs[1] ?? 0) >= 20);
  const isBuild = leap >= 10 || (fixes.length === 0 && highs.length === 2 && looksLikeBuild);
  return isBuild ? null : `${low}<=${high}`;
}

function withSigns(text: string, fixes: string[]): string {
  if (text.endsWith('↓')) return `<=${text.slice(0, -1)}`;
  if (/^[^<>=]*[↑+]$/.test(text)) return `>=${text.slice(0, -1)}`;
  const exact = text.replace(/^==?/, '');
  return /[<>]/.test(text) ? text : (dashedRange(text, fixes) ?? `${exact}<=${exact}`);
}

function boundOf(text: string, inclusive: boolean): Bound {
  return { version: text.trim().replace(/^v?(\d+(?:\.\d+)*)(?:\.[x*])+$/i, '$1.*'), inclusive };
}

function readRange(text: string, fixes: string[]): Range | null {
  if (/^(?:all(?: versions| releases)?|\*)$/i.test(text)) return {};
  const [, lowSign, low, highSign, high] =
    /^(>=?)?([^<>=]+)?(?:(<=?)([^<>=]+))?$/.exec(withSigns(text, fixes)) ?? [];
  if ((lowSign && !low) || (!low && !high)) return null;
  return {
    ...(low && { lower: boundOf(low, lowSign !== '>') }),
    ...(high && { upper: boundOf(high, highSign === '<=') }),
  };
}

/** In "before 2.4.5, 2.5.3 and 3.0.2" the word may govern all three. Only the fixes can say that it does. */
function withSharedSign(parts: string[], fixes: string[]): string[] | null {
  const signed: string[] = [];
  for (const part of parts) {
    const mayShare = /^<[^=]/.test(signed.at(-1) ?? '') && /^v?\d[^<>=↓↑]*(?<![x*+])$/i.test(part);
    if (mayShare && fixes.length === 0) return null;
    const bare = (version: string): string => version.replace(/^v/i, '');
    signed.push(mayShare && fixes.map(bare).includes(bare(part)) ? `<${part}` : part);
  }
  return signed;
}

function readWords(text: string, fixes: string[]): Range[] | null {
  const signed = SPELLINGS.reduce((cell, [words, sign]) => cell.replace(words, sign), text);
  const ranges = withSharedSign(splitList(signed), fixes)?.map((part) => readRange(part, fixes));
  if (!ranges?.every((range) => range !== null)) return null;
  // `< 3.2, >= 3.0` could be one range or two.
  const isAmbiguous = ranges.some(
    ({ lower }, index) => !lower && ranges[index + 1] && !ranges[index + 1]?.upper,
  );
  return isAmbiguous ? null : ranges;
}

function readPiece(text: string, scheme: Scheme, fixes: string[]): Range[] | null {
  const isValid = (bound?: Bound): boolean =>
    !bound || isLine(bound.version) || scheme.isValid(bound.version);
  const isSound = ({ lower, upper }: Range): boolean => isValid(lower) && isValid(upper);
  const ranges = readWords(text, fixes);
  if (ranges?.every(isSound)) return ranges;
  const native = scheme.parseRange?.(text);
  if (native || !ranges) return native ?? null;
  // The ecosystem knows what its short versions mean, as in "before 2.5" for semver.
  const completed = ranges.map((range) =>
    isSound(range) ? [range] : scheme.parseRange?.(printRanges([range])),
  );
  return completed.every((each) => !!each) ? completed.flat() : null;
}

/** Reads ranges in words, in signs or in the ecosystem's own spelling. Null unless every word is understood. */
export function readRanges(text: string, scheme: Scheme, fixes: string[]): Range[] | null {
  const pieces = text.split(/; ?(?:and |or )?/).map((piece) => readPiece(piece.trim(), scheme, fixes));
  return pieces.every((ranges) => ranges !== null) ? pieces.flat() : null;
}
