import * as yup from 'yup';
import { formatDay, isoDay } from '../../calendar/day';
import type { Problem } from '../diagnostic';
import { parseDate, parseMonth } from './dates';
import { checked, dateProblem, failAll, list, optional, required } from './fields';
import { purl } from './ids';

const PERIOD = /^\d{4}-\d\d(?:-\d\d)?$/;

const cell = yup.string().default('');

const row = yup.object({
  device: required(),
  affected: required(),
  fixed: cell,
  unaffected: cell,
  purl: optional(purl),
  for: list(yup.string()),
  when: optional(),
  update: optional(),
});

export const affectedSchema = yup.array(row).default([]);

/** A day as YYYY-MM-DD, or a whole month as YYYY-MM. */
const period = checked((typed, key) => (parseMonth(typed) ? null : dateProblem(typed, key))).transform(
  (typed: string) => {
    const parsed = parseDate(typed);
    return parseMonth(typed) ?? ('instant' in parsed ? isoDay(parsed.instant) : typed);
  },
);

export function formatPeriod(date: string): string {
  return date.length === 7 ? formatDay(`${date}-01`).slice(2) : formatDay(date);
}

function outOfOrder(rows: { date: string }[]): [string, Problem][] {
  return rows.flatMap(({ date }, index): [string, Problem][] => {
    const before = rows[index - 1]?.date ?? '';
    const shared = Math.min(date?.length, before.length);
    if (!PERIOD.test(date) || !PERIOD.test(before) || date.slice(0, shared) >= before.slice(0, shared))
      return [];
    const cause = `The timeline is out of order: ${formatPeriod(date)} follows ${formatPeriod(before)}.`;
    return [[`[${index}].date`, { cause, fix: 'List the oldest event first, or correct the date.' }]];
  });
}

export const timelineSchema = yup
  .array(yup.object({ date: required(period), event: required() }))
  .default([])
  .test('order', (rows, context) => failAll(context, outOfOrder(rows)));
