import Papa from 'papaparse';
import { article, ARTICLES, brief, check } from '../../tests/support/inventory';
import { asJson } from '../cli/scan/json';
import { resultsCsv } from './csv';
import { exampleInventory } from './example';
import { repliesOn } from './result-replies';
import { summaryOf } from './results';

const json = async (text) => JSON.parse([...asJson(await check(text))].join(''));

test('puts known exploitation first, and doubt before what is not affected', async () => {
  expect(await brief('Logger 2.15.0\nLogger\nBoard 1.0.0\nEdge Gateway 1.6.0\nkit ^5.0.0')).toBe(
    'affected Edge Gateway 1.6.0; affected Board 1.0.0; unknown Logger; unknown kit ^5.0.0; not-affected Logger 2.15.0',
  );
});

test('one product and version is one result, whatever each machine calls it', async () => {
  const text = 'Host,OS,Version\na,Windows,10.0.22631.100\nb,Windows 11 Pro,22631.100\nc,Chat,1.0';
  expect(await brief(text)).toBe('affected Windows 11 Version 23H2 10.0.22631.100 on a and b');
  expect(summaryOf(await check(text))).toBe('2 of 3 items are affected, on 2 machines');
});

test('an item that one advisory affects is not also called unaffected by another', async () => {
  const [result] = await check('Edge Gateway 1.6.0');
  expect(repliesOn(result).map(({ title }) => title)).toEqual(['LOW']);
});

test('a build that two products share shows the answer for each', async () => {
  const [result] = await check('Windows 10.0.26100.600');
  expect(repliesOn(result).map(({ kind, readAs }) => `${kind}: ${readAs}`)).toEqual([
    'affected: Windows Server 2025, 10.0.26100.600',
    'not-affected: Windows 11 Version 24H2, 10.0.26100.600',
  ]);
});

test('a fixed version gets the advisory’s warning too', async () => {
  const [result] = await check('Board 11.6.2');
  expect(repliesOn(result)[0].paragraphs.join(' ')).toMatch(/has the fix.*The fix is not enough/);
  expect(await json('Board 11.6.2')).toMatchObject([
    { reason: expect.stringMatching(/The fix is not enough/) },
  ]);
});

test.each([
  ['Web Kit 1.5', { verdict: 'affected', fixed: '2.0', reason: 'Affected when debug is on. Move to 2.0.' }],
  ['Windows 10.0.26100.600', { item: 'Windows', verdict: 'affected', fixed: '10.0.26100.900' }],
  ['Product,Installed,Version\nBoard,12.1.0,11.6.0', { version: '11.6.0', verdict: 'affected' }],
  [
    'Printer 1.0',
    { verdict: 'not-covered', reason: expect.stringMatching(/^Withdrawn/), route: '/blog/GONE' },
  ],
])('JSON has one element for %j, with the worst verdict', async (text, expected) => {
  expect(await json(text)).toMatchObject([expected]);
});

test('a withdrawn advisory’s data calls no version affected', () => {
  expect(ARTICLES.find(({ title }) => title === 'GONE')).toMatchObject({
    affected: [],
    advisory: { vulnerabilities: [] },
  });
});

test('the example shows real answers', async () => {
  const ranged = article('RANGED', [{ device: 'Edge Gateway', affected: '1.0 to 1.4' }]);
  const sections = (await check(exampleInventory([...ARTICLES.slice(0, 6), ranged]))).map(
    ({ section }) => section,
  );
  expect(sections).toEqual(expect.arrayContaining(['affected', 'unknown', 'not-affected', 'not-covered']));
});

test('the CSV names the machine, keeps every cell as text, and starts with the unread lines', async () => {
  const unread = [{ place: 'Line 9', text: '@SUM(1)', problem: 'No version.' }];
  const results = await check('Host,Product,Version\n+a,Web Kit,1.10\nb,=1+1,2');
  const csv = resultsCsv(results, unread, 'https://site.example').join('');
  expect(Papa.parse(csv.trimEnd(), { header: true }).data).toMatchObject([
    { Result: 'Not read', Item: "'@SUM(1)", Line: 'Line 9' },
    {
      Result: 'Affected',
      Machine: "'+a",
      Version: "'1.10",
      'Move to': "'2.0",
      Link: 'https://site.example/blog/PACKAGES',
    },
    { Item: "'=1+1", Machine: 'b' },
  ]);
});
