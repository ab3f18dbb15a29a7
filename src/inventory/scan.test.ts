import { describe, expect, test } from '@jest/globals';
import Papa from 'papaparse';
import { toStatement } from '../advisory/statement';
import { resultsCsv } from './csv';
import { advisoryData } from './data';
import { exampleInventory } from './example';
import { readInventory } from './read';
import { groupResults } from './results';
import { scannerFor } from './scan';

const product = (name, rest) => ({
  name,
  vendor: null,
  aliases: [],
  purl: null,
  cpe: null,
  hint: null,
  ...rest,
});
const CATALOGUE = [
  product('Edge Gateway', { aliases: ['EG'] }),
  product('Web Kit', { purl: 'pkg:pypi/web-kit' }),
  product('Logger', { purl: 'pkg:maven/com.acme/logger-core' }),
  product('Daemon', { purl: 'pkg:rpm/redhat/acmed' }),
];

function advisory(id, rows, flaw = {}, withdrawn = null) {
  const vulnerability = {
    id,
    cve: null,
    aliases: [],
    severity: null,
    kevAdded: null,
    exploited: null,
    ...flaw,
  };
  return {
    route: `/blog/${id}`,
    title: id,
    advisory: {
      vendor: 'Acme',
      action: 'Then change the keys.',
      withdrawn,
      vulnerabilities: [vulnerability],
    },
    affected: rows.map((row) => toStatement(row, CATALOGUE)),
  };
}
const fixedIn = (device, fixed, rest = {}) => ({ device, affected: `>= 1.0.0, < ${fixed}`, fixed, ...rest });

const ARTICLES = advisoryData([
  advisory('LOW', [fixedIn('Edge Gateway', '1.9.0')], { severity: 'Low' }),
  advisory('CRITICAL', [fixedIn('Edge Gateway', '1.5.0')], { severity: 'Critical', aliases: ['GHSA-1'] }),
  advisory('USED', [fixedIn('Web Kit', '2.0', { when: 'debug is on' })], {
    severity: 'Low',
    kevAdded: '2030-01-01',
  }),
  advisory('JAVA', [fixedIn('Logger', '2.0.0')]),
  advisory('RPM', [{ device: 'Daemon', affected: '< 1:2.0-3', fixed: '1:2.0-3' }]),
  advisory('GONE', [fixedIn('Printer', '2.0.0')], {}, { date: '2030-01-01', reason: 'A mistake.' }),
]);
const { isKnown, scan } = scannerFor(ARTICLES);
const check = (text, options) => scan(readInventory(Buffer.from(text), '', isKnown).items, options);
const brief = async (text, options) =>
  (await check(text, options))
    .map(({ verdict, flaw }) => `${verdict} ${flaw?.label ?? ''}`.trim())
    .join(', ');

test('puts known exploitation first, then severity, then doubt', async () => {
  expect(await brief('Other 1.0\nLogger 2.0.0\nLogger\nEdge Gateway 1.2.0\nWeb Kit 1.5')).toBe(
    'affected USED, affected CRITICAL, affected LOW, unknown JAVA, not-covered, not-affected JAVA',
  );
});

test("gives the ids, the fix, the condition and the writer's advice", async () => {
  const [used, critical] = await check('Web Kit 1.5\nEG 1.2.0');
  expect(used).toMatchObject({
    fixed: '2.0',
    reason: 'Affected when debug is on. Move to 2.0. Then change the keys.',
  });
  expect(critical).toMatchObject({
    fixed: '1.5.0',
    flaw: { ids: ['CRITICAL', 'GHSA-1'], route: '/blog/CRITICAL' },
  });
});

test.each([
  ['acme edge  GATEWAY 1.6.0', 'affected LOW, not-affected CRITICAL'],
  ['Vendor,Product,Version\nEdge,Gateway,1.6.0', 'affected LOW, not-affected CRITICAL'],
  ['pkg:generic/eg@1.6.0', 'affected LOW, not-affected CRITICAL'],
  ['Web.Kit==2.0rc1', 'affected USED'],
  ['web_kit 1.5', 'affected USED'],
  ['pkg:PyPI/WEB__KIT@2.0', 'not-affected USED'],
  ['web-kit>=2.0', 'unknown USED'],
  ['Edge Gateway, ^1.9.0', 'unknown CRITICAL, unknown LOW'],
  ['pkg:maven/com.acme/logger-core@1.1?type=jar', 'affected JAVA'],
  ['com.acme:logger-core:1.1', 'affected JAVA'],
  ['pkg:rpm/redhat/acmed@2.0-3.el9?arch=x86_64&epoch=1', 'not-affected RPM'],
  ['pkg:rpm/redhat/acmed@2.0-2.el9?epoch=1', 'affected RPM'],
  ['Printer 1.5.0', 'not-covered'],
])('%s', async (text, expected) => expect(await brief(text)).toBe(expected));

test('an article that leaves out the purl still answers for the product', async () => {
  const bare = { ...advisory('BARE', []), affected: [toStatement(fixedIn('Logger', '3.0.0'))] };
  const purl = 'pkg:maven/com.acme/logger-core@2.5.0';
  const results = await scannerFor([...ARTICLES, bare]).scan([{ label: purl, purl, version: '2.5.0' }]);
  expect(results.map(({ verdict }) => verdict)).toEqual(['affected', 'not-affected']);
});

describe('near misses', () => {
  test.each([
    ['Edge Gatewya 1.2.0', ['Edge Gateway']],
    ['EdgeGateway 1.2.0', ['Edge Gateway']],
    ['Gateway 1.2.0', ['Edge Gateway']],
    ['Edge Gateway Agent 1.2.0', ['Edge Gateway']],
    ['pkg:npm/web-kit@1.5.0', ['Web Kit']],
    ['pkg:maven/org.other/logger-core@1.1', ['Logger']],
    ['pkg:npm/@types/logger@1.1.0', []],
    ['Mail server 1.0', []],
  ])('%s is only offered %j', async (text, nearMisses) => {
    expect(await check(text)).toMatchObject([{ verdict: 'not-covered', nearMisses }]);
  });

  test('one that the reader confirms is checked', async () => {
    const confirmed = new Map([['Gateway', 'Edge Gateway']]);
    expect(await brief('Gateway 1.6.0', { confirmed })).toBe('affected LOW, not-affected CRITICAL');
  });
});

test('an item that one flaw affects is not also in the group that is not affected', async () => {
  expect(groupResults(await check('Edge Gateway 1.6.0'))['not-affected']).toEqual([]);
});

test('the example shows real answers', async () => {
  const verdicts = (await check(exampleInventory(ARTICLES))).map(({ verdict }) => verdict);
  expect(new Set(verdicts)).toEqual(new Set(['affected', 'not-affected', 'not-covered']));
});

test('the CSV keeps every cell as text, and every unread line', async () => {
  const unread = [{ place: 'Line 9', text: '@SUM(1)', problem: 'No version.' }];
  const csv = resultsCsv(
    await check('Product,Version\nWeb Kit,1.10\n=1+1,2'),
    unread,
    'https://site.example',
  );
  expect(Papa.parse(csv.trimEnd(), { header: true }).data).toMatchObject([
    { Result: 'Affected', Version: "'1.10", 'Move to': "'2.0", Link: 'https://site.example/blog/USED' },
    { Item: "'=1+1" },
    { Result: 'Not read', Item: "'@SUM(1)", Line: 'Line 9' },
  ]);
});
