import fc from 'fast-check';
import { formatDay, isoDay } from '../../calendar/day';
import { parseDate } from './dates';

test.each([
  ['20th June 2025', '2025-06-19T18:30:00.000Z'],
  ['Friday, 20-Jun-2025', '2025-06-19T18:30:00.000Z'],
  ['06/20/2025', '2025-06-19T18:30:00.000Z'],
  ['05.05.2025', '2025-05-04T18:30:00.000Z'],
  ['2025-06-20 9:15 pm', '2025-06-20T15:45:00.000Z'],
  ['2025-06-20T23:00:00.123Z', '2025-06-20T23:00:00.000Z'],
  ['2025-06-20T01:00-0400', '2025-06-20T05:00:00.000Z'],
])('reads %s', (typed, instant) => expect(parseDate(typed)).toEqual({ instant }));

test.each([
  ['03/04/2025', /3 Apr or 4 Mar 2025/],
  ['2025-02-29', /does not exist/],
  ['2025-13-01', /does not exist/],
  ['2025-06-20T25:00', /does not exist/],
  ['20/06/25', /not a date/],
  ['tomorrow', /not a date/],
])('refuses %s', (typed, problem) => expect(parseDate(typed).problem).toMatch(problem));

test('every day survives being shown and read again', () => {
  const dates = fc.date({ min: new Date('1970-01-02'), max: new Date('2999-01-01'), noInvalidDate: true });
  fc.assert(
    fc.property(dates, (date) => {
      const day = date.toISOString().slice(0, 10);
      for (const typed of [day, formatDay(day)]) expect(isoDay(parseDate(typed).instant)).toBe(day);
    }),
    { seed: 3 },
  );
});
