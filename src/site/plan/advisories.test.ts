import { outlinesOf } from '../../../tests/support/feeds';
import { fromAddress, toAddress } from '../../advisory/listing';
import { planAdvisoryPages } from './advisories';

async function plan(articles) {
  const pages = planAdvisoryPages(await outlinesOf(articles));
  return Object.fromEntries(pages.map(({ route, context }) => [route, context]));
}

const naming = (date, ...devices) => ({
  date,
  affected: devices.map((device) => ({ device, affected: '< 2.0' })),
});
const flaws = (count) => ({
  advisory: {
    vulnerabilities: Array.from({ length: count }, (_, index) => ({ cve: `CVE-2030-${1000 + index}` })),
  },
});

test('the first page carries the same rows, however long the list', async () => {
  const [short, long] = [await plan({ a: flaws(25) }), await plan({ a: flaws(101) })];
  expect(long['/advisories']).toEqual({ ecosystems: [], list: { ...short['/advisories'].list, total: 101 } });
  expect(short['/advisories/page/2']).toBeUndefined();
  expect(long['/advisories/page/5'].list.rows).toHaveLength(1);
});

test('a withdrawn advisory leaves the lists, and its product keeps a page that says so', async () => {
  const pages = await plan({ a: { advisory: { withdrawn: { date: '2025-04-01', reason: 'Wrong.' } } } });
  expect(pages['/advisories'].list.total).toBe(0);
  expect(pages['/advisories/products/widget']).toMatchObject({
    list: { total: 0 },
    unaffectedIn: [{ isWithdrawn: true }],
  });
});

test('the list knows which flaws the firm found itself', async () => {
  const pages = await plan({ ours: { advisory: { foundByUs: 'yes' } }, theirs: {} });
  expect(pages['/advisories'].list.rows).toMatchObject([
    { route: '/blog/ours', foundByUs: true },
    { route: '/blog/theirs', foundByUs: false },
  ]);
});

test('every product gets an address, and a newer one never takes an older one’s', async () => {
  const pages = await plan({
    a: naming('2025-01-05', 'C++'),
    b: naming('2025-02-05', 'c++', 'C#', 'பெட்டி', 'Index'),
  });
  expect(pages['/advisories/products/c']).toMatchObject({ product: { name: 'C++' }, list: { total: 2 } });
  expect(
    Object.keys(pages)
      .slice(3)
      .map((route) => route.replace(/.*\/(.*)[\da-f]{6}$/, '$1#'))
      .sort(),
  ).toEqual(['#', 'c-#', 'index-#']);
});

test.each([
  ['/advisories/page/3', '/advisories/page/3'],
  [
    '/advisories?q=a%26b&severity=high&exploited=no&sort=-vendor&page=2',
    '/advisories?q=a%26b&severity=High&exploited=no&sort=-vendor&page=2',
  ],
  ['/advisories?severity=dire&sort=constructor&page=-1', '/advisories'],
])('%s is the view %s', (typed, address) => {
  expect(toAddress('/advisories', fromAddress(new URL(typed, 'https://example.test')))).toBe(address);
});
