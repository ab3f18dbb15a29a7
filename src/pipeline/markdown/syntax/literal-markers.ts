/** A row of `*` or of `_`, with the text on each side of it as far as the nearest white space. */
interface MarkerRun {
  start: number;
  text: string;
  before: string;
  after: string;
}

const ESCAPE_OR_CODE = /\\.|(?<!`)(`{1,3})(?!`).{1,500}?(?<!`)\1(?!`)/;
const NEW_BLOCK = /\n[ \t>]*(?=\n|[-+*] |\d{1,9}[.)] |[#|])/;
const TOKENS = new RegExp(`${ESCAPE_OR_CODE.source}|${NEW_BLOCK.source}|\\*{1,40}|_{1,40}`, 'g');
const CONTEXT_LENGTH = 40;
const MAX_OPEN = 20;

const POINTER_TYPE = /(?:\b(?:char|void|int|FILE|BYTE|DWORD)|\w_t)$/;
const SPECIAL_NAME =
  /^(?:proto|init|class|globals|builtins|import|main|name|dict|mro|bases?|subclasses|reduce|call|file|new|del|doc|code|str|repr|wakeup|pycache|tests|attribute|asm|LINE|FILE|DIR|(?:get|set|define|lookup)\w+)$/;

const isPunctuation = (character = ''): boolean => /[\p{P}\p{S}]/u.test(character);
const startsInWord = ({ before }: MarkerRun): boolean => /[a-z\d]$/i.test(before);
const endsInWord = ({ after }: MarkerRun): boolean => /^[a-z\d]/i.test(after);
const isInQuotes = ({ before, after }: MarkerRun): boolean =>
  /^(?:""|''|“”|‘’|<>)$/.test(before.slice(-1) + after[0]);

/** The masked part of a secret, as in `4111********1111`. */
const isMask = ({ text, before, after }: MarkerRun): boolean =>
  text.length > 3 && !(before + after).includes('*');

/** CommonMark's own conditions, which it calls left-flanking and right-flanking. */
const canOpen = (run: MarkerRun): boolean =>
  run.after !== '' && !(isPunctuation(run.after[0]) && startsInWord(run));
const canClose = (run: MarkerRun): boolean =>
  run.before !== '' && !(isPunctuation(run.before.at(-1)) && endsInWord(run));

/** It continues a path, name or value, as in `cn=*` and `$_`. A slash between two emphasised words is no path. */
function continuesValue({ text, before }: MarkerRun): boolean {
  if (text === '**' || /[a-z][*_]+\/$|\.\.\.$/i.test(before)) return false;
  return text.startsWith('*') ? /[./:=]$/.test(before) : /[./$%@=]$/.test(before);
}

/** An opening that emphasis rarely has, as in `*.php`, `a*b` and `"*"`. */
function isOddStart(run: MarkerRun): boolean {
  const { text, after } = run;
  if (continuesValue(run)) return true;
  if (text.startsWith('_')) return text === '__' && SPECIAL_NAME.test(after.split('__')[0] ?? '');
  const startsPattern = /^(?:[/:,;=)\]}?|+]|\.(?!\.\.)|[@_-][\w*]|\\\w|nix\b)/.test(after);
  return startsPattern || startsInWord(run) || isInQuotes(run) || isMask(run);
}

/** An ending that emphasis rarely has, as in `/api/*`, `char*` and `COUNT(*)`. */
function isOddEnd(run: MarkerRun): boolean {
  const { text, before, after } = run;
  if (text !== '**' && /^(?:[/\\.]\w|\()/.test(after)) return true;
  if (text.startsWith('_')) return /[$/]$/.test(before);
  const endsPattern = /[/=([{]$|(?:^|[\^(])\.$/.test(before) || POINTER_TYPE.test(before);
  const endsQuotedPattern = /^(['"])[^*]+\1$/.test(before + after.charAt(0)) && text === '*';
  return endsPattern || endsQuotedPattern || endsInWord(run) || isInQuotes(run) || isMask(run);
}

/** `2.*` and `a:*` are wildcards, unless they end a phrase such as `*Figure 2.*`. */
const mayBeWildcard = ({ text, before }: MarkerRun): boolean => text === '*' && /(?:\d\.|:)$/.test(before);

/** Bold letters inside a word, as in `**R**emote`. */
function isBoldInWord({ text, before, after }: MarkerRun): boolean {
  return (
    text.startsWith('**') &&
    /^[^\w/]*[a-z]*(?:\*{2,}[a-z]+)+\*{2,}[a-z]*[^\w/]*$/i.test(before + text + after)
  );
}

function isEmphasis(open: MarkerRun, close: MarkerRun, inside: string): boolean {
  const isPlain = !isOddStart(open) && !isOddEnd(close);
  if (open.text[0] !== close.text[0]) return false;
  if (open.text !== close.text)
    return isPlain && !mayBeWildcard(close) && (open.text + close.text).length > 3;
  // A phrase may end with an address, as in `_Source: https://a.example/_`.
  const isPhrase = !isOddStart(open) && /^[A-Z].* \S*\w\/$/s.test(inside) && !/\w/.test(close.after);
  if (isPlain || isPhrase) return true;
  if (open.text.startsWith('_') || continuesValue(open) || (isOddStart(open) && isOddEnd(close)))
    return false;
  if (open.text.length > 1) return !/^\d/.test(close.after) && !/\d$/.test(open.before);
  if (isOddEnd(close)) return /^[a-z]+$/i.test(inside) && /^(?:[a-z]|\W*$)/i.test(close.after);
  return !/\s/.test(inside) && !mayBeWildcard(close) && !/^\d/.test(inside);
}

/** The runs of one paragraph that are not emphasis, though Markdown might take them for it. */
function literalRuns(runs: MarkerRun[], source: string): MarkerRun[] {
  const emphasis = new Set<MarkerRun>();
  let open: MarkerRun[] = [];
  for (const [index, run] of runs.entries()) {
    const next = runs[index + 1];
    // In `*only 2.* is open*`, the last asterisk is the one that closes.
    const closesLater = mayBeWildcard(run) && next?.text === '*' && canClose(next) && startsInWord(next);
    const partner =
      canClose(run) && !(closesLater && !isOddEnd(next))
        ? open.findLast((first) => isEmphasis(first, run, source.slice(first.start + 1, run.start)))
        : undefined;
    if (partner) {
      emphasis.add(partner).add(run);
      if (partner.text.length <= run.text.length) open = open.slice(0, open.indexOf(partner));
    } else if (run.text.startsWith('_') && /_[a-z\d]+$/i.test(run.before)) {
      // It ends a name such as `_f_(x)`, whose first underscore then opens nothing.
      open = open.slice(0, -1);
    } else if (canOpen(run)) open = [...open.slice(-MAX_OPEN), run];
  }
  const unpaired = runs.filter((run) => !emphasis.has(run) && !isBoldInWord(run));
  const isOdd = (run: MarkerRun): boolean =>
    (canOpen(run) && isOddStart(run)) || (canClose(run) && (isOddEnd(run) || mayBeWildcard(run)));
  // Once one unpaired run is text, all must be. Otherwise Markdown would pair the rest with each other.
  return unpaired.some(isOdd) ? unpaired : [];
}

/**
 * Where `*` and `_` belong to a wildcard, a product, a pointer or a name such as `__proto__`.
 * Gives the length of each such run by its offset. All other runs are left to Markdown.
 */
export function findLiteralMarkers(source: string): Map<number, number> {
  const paragraphs: MarkerRun[][] = [[]];
  for (const { 0: text, index: start } of source.matchAll(TOKENS)) {
    if (text.startsWith('\n')) paragraphs.push([]);
    if (!/^[*_]/.test(text)) continue;
    const end = start + text.length;
    const before =
      source
        .slice(Math.max(0, start - CONTEXT_LENGTH), start)
        .split(/\s/)
        .at(-1) ?? '';
    const after = source.slice(end, end + CONTEXT_LENGTH).split(/\s/)[0] ?? '';
    const run = { start, text, before, after };
    // Markdown already leaves the underscore of `snake_case` alone.
    if (text.startsWith('*') || !startsInWord(run) || !endsInWord(run)) paragraphs.at(-1)?.push(run);
  }
  const literal = paragraphs.flatMap((runs) => literalRuns(runs, source));
  return new Map(literal.map(({ start, text }) => [start, text.length]));
}
