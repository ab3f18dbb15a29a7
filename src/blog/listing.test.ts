import fc from 'fast-check';
import { fromAddress, pagerItems, toAddress } from './listing';

test.each([
  [1, 3, '1 2 3'],
  [1, 9, '1 2 ... 9'],
  [4, 9, '1 2 3 4 5 ... 9'],
  [5, 9, '1 ... 4 5 6 ... 9'],
  [9, 9, '1 ... 8 9'],
])('page %i of %i shows %s', (page, count, expected) => {
  expect(
    pagerItems(page, count)
      .map((item) => item ?? '...')
      .join(' '),
  ).toBe(expected);
});

test('any filters survive the address', () => {
  const category = fc.string().filter((name) => name !== 'all');
  const filters = fc.record({
    query: fc.string({ unit: 'grapheme' }),
    category,
    page: fc.integer({ min: 1, max: 99 }),
  });
  fc.assert(
    fc.property(filters, (given) => {
      expect(fromAddress(new URL(toAddress(given), 'https://example.com'))).toEqual(given);
    }),
    { seed: 5 },
  );
});
