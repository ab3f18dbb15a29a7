import { INDIA_OFFSET_MINUTES, MONTH_NAMES, MONTHS } from '../../calendar/day';

type ParsedDate = { instant: string } | { problem: string };

const UNREADABLE = { problem: 'is not a date that can be read' };
const TIME =
  /(?:t|,? (?:at )?)(\d{1,2}):(\d\d)(?::(\d\d)(?:\.\d+)?)? ?(am|pm)? ?(z|utc|gmt|ist|[+-]\d\d(?::?\d\d)?)?$/;

function monthNumber(word: string): number {
  return word.length < 3 ? 0 : MONTH_NAMES.findIndex((name) => name.toLowerCase().startsWith(word)) + 1;
}

function offsetMinutes(zone: string | undefined): number {
  if (!zone || zone === 'ist') return INDIA_OFFSET_MINUTES;
  const [, sign, hours = '0', minutes = '0'] = /^([+-])(\d\d):?(\d\d)?$/.exec(zone) ?? [];
  return (sign === '-' ? -1 : 1) * (Number(hours) * 60 + Number(minutes));
}

function readDay(text: string): { year: number; month: number; day: number } | { problem: string } {
  const parts = text
    .replace(/^(?:mon|tue|wed|thu|fri|sat|sun)[a-z]*,? /, '')
    .replace(/(\d)(?:st|nd|rd|th)\b(?: of)?/, '$1')
    .split(/[\s,./\u2010-\u2015-]+/);
  const [first = '', second = '', third = ''] = parts;
  if (parts.length !== 3 || !parts.every((part) => /^(?:\d{1,2}|\d{4}|[a-z]+)$/.test(part)))
    return UNREADABLE;
  if (/^\d{4}$/.test(first)) return { year: +first, month: monthNumber(second) || +second, day: +third };
  if (!/^\d{4}$/.test(third)) return UNREADABLE;
  const year = +third;
  if (monthNumber(first)) return { year, month: monthNumber(first), day: +second };
  if (monthNumber(second)) return { year, month: monthNumber(second), day: +first };
  const [a, b] = [+first, +second];
  if (a !== b && [a, b].every((part) => part >= 1 && part <= 12)) {
    return { problem: `is ambiguous: it could be ${a} ${MONTHS[b - 1]} or ${b} ${MONTHS[a - 1]} ${year}` };
  }
  return b > 12 ? { year, month: a, day: b } : { year, month: b, day: a };
}

/** Reads a date as people type it. One with two readings is refused, never guessed. */
export function parseDate(typed: string): ParsedDate {
  const text = typed.trim().toLowerCase().replace(/\s+/g, ' ');
  const time = TIME.exec(text);
  const read = readDay(time ? text.slice(0, time.index) : text);
  if ('problem' in read) return read;
  const { year, month, day } = read;
  if (Number.isNaN(month + day) || year < 1900) return UNREADABLE;
  const [, hours = '0', minutes = '0', seconds = '0', half, zone] = time ?? [];
  const hour = half ? (+hours % 12) + (half === 'pm' ? 12 : 0) : +hours;
  const wall = new Date(Date.UTC(year, month - 1, day, hour, +minutes, +seconds));
  const exists = wall.getUTCMonth() === month - 1 && wall.getUTCDate() === day;
  if (!exists || +hours > 23 || +minutes > 59 || +seconds > 59) return { problem: 'does not exist' };
  return { instant: new Date(wall.getTime() - offsetMinutes(zone) * 60_000).toISOString() };
}

/** A month with no day, such as `Jul 2025` or `2025-07`, as YYYY-MM. */
export function parseMonth(typed: string): string | null {
  const match = /^(?:([a-z]+)[.,]? (\d{4})|(\d{4})-(\d\d))$/.exec(typed.trim().toLowerCase());
  if (!match) return null;
  const month = match[1] ? monthNumber(match[1]) : Number(match[4]);
  return month >= 1 && month <= 12 ? `${match[2] ?? match[3]}-${String(month).padStart(2, '0')}` : null;
}
