import { groupBy } from 'es-toolkit';
import type { Column, Inventory, Unread } from '../../inventory/inventory';
import type { Reply } from '../../inventory/replies';
import { repliesOn } from '../../inventory/result-replies';
import {
  countItems,
  NOT_A_DATABASE,
  placesOf,
  SECTIONS,
  summaryOf,
  type Result,
  type Section,
} from '../../inventory/results';
import { counted } from '../../text/counted';
import { inShort } from '../../text/in-short';
import { printable } from '../../text/printable';

const MAX_FLAWS = 8;
const MAX_PLACES = 20;
const MAX_UNCOVERED = 10;

export function unreadSentence({ place, text, problem, product }: Unread): string {
  const what = `${place}${product ? ` names ${product}, and` : ''} was not checked`;
  return `${what}${text ? `: "${text}"` : ''}. ${problem}`;
}

function replyLines({ headline, kind, paragraphs, flaws, readAs, route }: Reply): string[] {
  const isAtRisk = kind !== 'not-affected';
  const facts = [
    inShort(flaws?.labels ?? [], MAX_FLAWS),
    isAtRisk && flaws?.severity,
    isAtRisk && flaws?.isExploited && 'known exploited',
  ].filter(Boolean);
  return [
    `    ${headline}${facts.length > 0 ? ` (${facts.join(', ')})` : ''}. See ${route}`,
    ...[...paragraphs, ...(readAs ? [`Read as ${readAs}.`] : [])].map((text) => `      ${text}`),
  ];
}

const nameOf = ({ name, version }: Result): string => `${name} ${version}`.trim();

function resultLines(result: Result): string[] {
  const { noun, places } = placesOf(result);
  const lead = noun === 'machine' ? `${counted(places.length, noun)}:` : places.length > 1 ? 'lines' : 'line';
  return [
    `  ${nameOf(result)}${places.length > 0 ? ` (${lead} ${inShort(places, MAX_PLACES)})` : ''}`,
    ...repliesOn(result).flatMap(replyLines),
    ...(result.nearMisses.length > 0 ? [`    Did you mean ${result.nearMisses.join(' or ')}?`] : []),
  ];
}

function columnsSentence(columns: Column[]): string {
  const used = groupBy(
    columns.filter(({ role }) => role !== 'unused'),
    ({ role }) => (role === 'host' ? 'machine' : role),
  );
  const parts = Object.entries(used).map(
    ([role, same]) => `${same.map(({ name }) => `"${name}"`).join(' and ')} as the ${role}`,
  );
  return `Columns read: ${parts.join('; ') || 'none'}.`;
}

/** Grouped by product and version, with the machines of each. `--json` names every machine and item. */
export function asText(results: Result[], { unread, columns }: Inventory): string {
  const missed = unread.filter(({ product }) => product);
  const sections = Object.entries(groupBy(results, ({ section }) => section)).flatMap(([section, own]) => [
    `${SECTIONS[section as Section]} (${countItems(own).toLocaleString('en')})`,
    ...(section === 'not-covered'
      ? [`  ${inShort(own.map(nameOf), MAX_UNCOVERED)}`]
      : own.flatMap(resultLines)),
    '',
  ]);
  return [
    ...(missed.length > 0
      ? [`Not understood (${missed.length})`, ...missed.map((each) => `  ${unreadSentence(each)}`), '']
      : []),
    ...sections,
    ...(columns ? [columnsSentence(columns)] : []),
    `${summaryOf(results)}.${unread.length > 0 ? ` ${unread.length} more could not be read.` : ''}`,
    NOT_A_DATABASE,
  ]
    .map((line) => printable(line))
    .join('\n');
}
