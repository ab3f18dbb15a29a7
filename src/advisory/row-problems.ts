import type { VersionCells } from '../versions/facts';
import { intersect, isEmpty, locate } from '../versions/intervals';
import { lineOf } from '../versions/lines';
import { isUnaffectedRead } from '../versions/read';
import { SCHEMES } from '../versions/schemes/all';
import type { Statement } from './model';

export interface RowProblem {
  key: keyof VersionCells;
  cause: string;
  fix: string;
  /** A contradiction among plain numbers. With letters and suffixes the order is a guess, so it only earns a warning. */
  isCertain: boolean;
}

const NUMBERS = String.raw`\bv?\d+(?:\.(?:0|[1-9]\d*))*`;
/** `2.4.1` or `2.x`, then with a build, then with its release. Versions of one form have a sure order. */
const PLAIN_FORMS = [String.raw`(?:\.[x*])?`, String.raw` build \d+`, String.raw` build \d+ rel\.\d+`].map(
  (ending) => new RegExp(String.raw`${NUMBERS}${ending}(?=$|[\s,–]|\.$)`, 'gi'),
);
const PLAIN_WORDS =
  /^(?:[<>]=?|[≤≥–,\s]|\.$|\b(?:to|through|before|prior|and|or|earlier|later|from|all versions(?= before| prior))\b)*$/i;
/** The writer knows of no range, and so means the checker to answer "Cannot tell". */
const NOT_STATED = /^not stated$/i;
const SPELL_IT = 'Write it like "3.0 to 3.2", "before 3.2.1" or "12.x", and put a condition in "when".';

/** Whether cells have only everyday words, and versions whose order is beyond doubt. */
function arePlain(...cells: string[]): boolean {
  return PLAIN_FORMS.some((form) => cells.every((cell) => PLAIN_WORDS.test(cell.replace(form, ''))));
}

/** What the checker cannot read in a row, and how the row contradicts itself. */
export function rowProblems(statement: Statement): RowProblem[] {
  const { device, affected, fixed, unaffected, ranges, unaffectedRanges, fixes } = statement;
  const scheme = SCHEMES[statement.scheme];
  const isVendor = scheme.name === 'vendor';
  const problems: RowProblem[] = [];
  const add = (key: RowProblem['key'], cause: string, fix: string, isCertain = false): void =>
    void problems.push({ key, cause, fix, isCertain: isCertain && isVendor });

  const inScheme = isVendor ? '' : ` as ${statement.scheme} versions`;
  if (ranges.some((range) => isEmpty(range, scheme))) {
    const cause = `The affected range "${affected}" of ${device} runs backwards, so no version is in it.`;
    add('fixed', cause, 'Put the older version first.', arePlain(affected));
  } else if (statement.status === 'unread' && !NOT_STATED.test(affected)) {
    const cause = `The checker cannot read "${affected}" of ${device}${inScheme}, and will answer "Cannot tell".`;
    add('affected', cause, SPELL_IT);
  }
  if (!isUnaffectedRead(statement)) {
    const cause = `The checker cannot read the unaffected versions "${unaffected}" of ${device}${inScheme}.`;
    add('unaffected', cause, 'Write them like "before 3.0", or "all other versions".');
  }
  if (statement.advice?.kind === 'other' && /\d\.\d/.test(fixed)) {
    const cause = `The checker takes "${fixed}" of ${device} for advice, not for a fixed version.`;
    add('fixed', cause, 'Give the version alone, and the rest in "action" or the text.');
  }
  const inside = fixes.filter((fix) => ranges.some((range) => locate(fix, range, scheme) === 'inside'));
  if (inside.length > 0) {
    const cause = `The fixed version "${fixed}" of ${device} is inside its own affected range "${affected}".`;
    const fix = `Correct the fixed version, or end the range with "before ${inside.at(-1)}".`;
    const hasWildcard = ranges.some(({ lower, upper }) => lineOf(upper ?? lower));
    add('fixed', cause, fix, inside.length === fixes.length && arePlain(affected, fixed) && !hasWildcard);
  }
  // "<= 3.0" and "after 3.0" share only patches of 3.0, which is no mistake.
  if (
    intersect([ranges, unaffectedRanges], scheme).some(
      ({ lower, upper }) => !lower?.isExact || lower.version !== upper?.version,
    )
  ) {
    const cause = `Some versions of ${device} are both affected ("${affected}") and unaffected ("${unaffected}").`;
    add('unaffected', cause, 'Narrow one of the two. For exceptions, write "affected: all other versions".');
  }
  return problems;
}
