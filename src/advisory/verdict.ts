import { rowsFor } from './products';
import type { AffectedRow } from './types';
import { compareVersions } from './versions/compare';
import { doubtAbout } from './versions/doubt';
import { isPatchAdvice, parseFixes } from './versions/fixes';
import { fixFor, namedVersions, pinnedLine, spansOf, standingOf, type Span } from './versions/span';
import { endOfLine, isOnLine, parseVersion, tidy, type Version } from './versions/version';

export interface Verdict {
  kind: 'affected' | 'not-affected' | 'unknown';
  headline: string;
  /** The version to move to, or the reason. */
  detail: string;
}

const cannotTell = (detail: string): Verdict => ({ kind: 'unknown', headline: 'Cannot tell', detail });
const readable = (rows: AffectedRow[]): Span[] => rows.flatMap((row) => spansOf(row) ?? []);

/** Where ranges overlap, only the newest of their fixes leaves them all. */
function affected(version: Version, spans: Span[]): Verdict {
  const fixes = spans.flatMap((span) => fixFor(version, span) ?? []);
  const advice = spans.map(({ row }) => row.fixed).find(Boolean) ?? 'No fixed version is named';
  // Failing those, the row may name an older version to go back to.
  const target = fixes.sort((a, b) => compareVersions(a, b) ?? 0).at(-1) ?? parseFixes(advice).at(-1);
  if (target) return { kind: 'affected', headline: 'Affected', detail: `Move to ${target.text}.` };
  return {
    kind: 'affected',
    headline: isPatchAdvice(advice) ? 'Affected unless the patch is applied' : 'Affected',
    detail: advice.replace(/\.?$/, '.'),
  };
}

/** People paste "iOS 16.6.1". */
function withoutProductName(typed: string, product: string): string {
  const names = product.toLowerCase().split(' ');
  const words = tidy(typed).split(' ');
  const start = words.findIndex((word) => /^\d/.test(word) || !names.includes(word.toLowerCase()));
  return words.slice(Math.max(start, 0)).join(' ');
}

function spanPinnedTo(version: Version, spans: Span[]): Span | undefined {
  return spans.find((span) => {
    const line = pinnedLine(span);
    return line && isOnLine(version, line);
  });
}

/** Answers "Am I affected?" from one advisory's rows. Any doubt gives "Cannot tell", never "Not affected". */
export function checkVersion(rows: AffectedRow[], product: string, typed: string): Verdict {
  const own = rowsFor(product, rows);
  if (own.length === 0) return cannotTell('The advisory does not list this product.');
  const spans = readable(own);
  const unread = own.find((row) => !spansOf(row));
  const byHand = unread && cannotTell(`Compare it yourself with the advisory’s words: “${unread.affected}”.`);
  if (byHand && spans.length === 0) return byHand;

  const named = spans.flatMap(namedVersions);
  const example = named[0] ? `, in the form ${named[0].text}` : '';
  const version = parseVersion(withoutProductName(typed, product));
  if (!version) return cannotTell(`That is not a version number. Type the exact one${example}.`);

  // `12` could be any 12.x.y, so it has an answer only when all of them are affected.
  const isShort = named.length > 0 && named.every(({ release }) => release.length > version.release.length);
  const candidates = isShort ? [version, endOfLine(version)] : [version];
  const hits = spans.filter((span) => candidates.every((each) => standingOf(each, span) === 'affected'));
  if (isShort && hits.length === 0) return cannotTell(`Type the whole version${example}.`);

  const isStray = spans.every(pinnedLine) && !spanPinnedTo(version, spans);
  const sibling = isStray && spanPinnedTo(version, readable(rows));
  if (sibling) return cannotTell(`That looks like ${sibling.row.device}. Check the product you chose.`);
  if (hits.length > 0) return affected(version, hits);
  if (byHand) return byHand;

  const doubt = doubtAbout(version, spans);
  if (doubt) return cannotTell(doubt);
  return {
    kind: 'not-affected',
    headline: 'Not affected by this advisory',
    detail: 'This version has the fix. Other flaws may still apply, so keep it up to date.',
  };
}
