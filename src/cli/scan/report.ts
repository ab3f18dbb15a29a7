import type { Unread } from '../../inventory/inventory';
import {
  countItems,
  groupResults,
  NOT_A_DATABASE,
  summaryOf,
  VERDICT_NAMES,
  versionBeside,
  type Result,
} from '../../inventory/results';

/** An inventory is someone else's file, and its control characters must not drive the terminal. */
export const printable = (text: string): string => text.replace(/\p{Cc}/gu, ' ');

export function asJson(results: Result[]): string {
  const elements = results.map(({ item, flaw, verdict, fixed, reason }) => ({
    item: item.label,
    version: item.version,
    ids: flaw?.ids ?? [],
    verdict,
    fixed,
    reason,
    route: flaw?.route,
  }));
  return JSON.stringify(elements, null, 2);
}

function linesOf({ item, flaw, reason, nearMisses }: Result): string[] {
  const name = [item.label, versionBeside(item), item.line && `(line ${item.line})`]
    .filter(Boolean)
    .join(' ');
  if (!flaw)
    return [`  ${name}`, ...(nearMisses?.length ? [`    Did you mean ${nearMisses.join(' or ')}?`] : [])];
  const facts = [flaw.label || flaw.title, flaw.severity, flaw.exploited && 'known exploited'].filter(
    Boolean,
  );
  return [`  ${name}: ${facts.join(', ')}`, `    ${reason} See ${flaw.route}`];
}

export function asText(results: Result[], unread: Unread[]): string {
  const groups = Object.entries(groupResults(results)) as [Result['verdict'], Result[]][];
  const lines = groups.flatMap(([verdict, rows]) =>
    rows.length > 0 ? [`${VERDICT_NAMES[verdict]} (${countItems(rows)})`, ...rows.flatMap(linesOf), ''] : [],
  );
  const skipped = unread.length > 0 ? ` ${unread.length} more could not be read.` : '';
  return [...lines, `${summaryOf(results)}.${skipped}`, NOT_A_DATABASE].map(printable).join('\n');
}
