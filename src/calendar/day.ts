export const MONTH_NAMES =
  'January February March April May June July August September October November December'.split(' ');
export const MONTHS = MONTH_NAMES.map((name) => name.slice(0, 3));

/** Asia/Kolkata has kept this offset all year since 1945, so no time zone data is needed. */
export const INDIA_OFFSET_MINUTES = 330;

/** The day in India on which an instant falls, as YYYY-MM-DD. A bare day stays that day. */
export function isoDay(instant: string): string {
  return new Date(Date.parse(instant) + INDIA_OFFSET_MINUTES * 60_000).toISOString().slice(0, 10);
}

/** `20 Jun 2025`, the same on every machine and in every browser. */
export function formatDay(instant: string): string {
  const [year, month, day] = isoDay(instant).split('-');
  return `${Number(day)} ${MONTHS[Number(month) - 1]} ${year}`;
}

/** An instant in India's time, to the second, as the tools write it: `2025-06-20T14:05:09+05:30`. */
export function isoTime(instant: Date): string {
  return `${new Date(instant.getTime() + INDIA_OFFSET_MINUTES * 60_000).toISOString().slice(0, 19)}+05:30`;
}
