import fc from 'fast-check';
import { cardFilter } from './matching';

const filter = cardFilter([
  { title: 'C++ (x86)', description: "Microsoft's zero-day in Windows 11", cves: [], categories: ['Code'] },
  {
    title: 'Gateways',
    description: 'A router’s “flaw”',
    cves: ['CVE-2099-0002', 'GHSA-2c4x-77ab-q9q9'],
    categories: ["CVE's"],
  },
]);

test.each([
  [' c++ (', '', ['C++ (x86)']],
  ['Microsoft’s', '', ['C++ (x86)']],
  ['zero–day in  windows\u00a011', '', ['C++ (x86)']],
  ['ROUTER\'S "flaw"', '', ['Gateways']],
  ['2099-0002', '', ['Gateways']],
  ['CVE 2099', '', ['Gateways']],
  ['CVE 2099 0002', '', ['Gateways']],
  ['cve20990002', '', ['Gateways']],
  ['CVE\u20112099\u20110002', '', ['Gateways']],
  ['\u200bＣＶＥ-20\u00ad99 − 0002', '', ['Gateways']],
  ['GHSA 2c4x 77ab q9q9', '', ['Gateways']],
  ['CVE 2099 0003', '', []],
  ['gateways a router', '', []],
  ['', 'cve’s', ['Gateways']],
  ['c++', "CVE's", []],
])('the search %j in %j', (query, category, titles) => {
  expect(filter({ query, category }).map(({ title }) => title)).toEqual(titles);
});

test('any part of a title finds it, in either case', () => {
  fc.assert(
    fc.property(fc.string(), fc.nat(12), fc.nat(12), (title, from, length) => {
      const query = title.slice(from, from + length).toUpperCase();
      expect(
        cardFilter([{ title, description: '', cves: [], categories: [] }])({ query, category: '' }),
      ).toHaveLength(1);
    }),
    { seed: 15 },
  );
});
