import fc from 'fast-check';
import { advisory, advisoryArticle, CRITICAL, flaw, HIGH_V4, row } from '../../../../tests/support/advisory';
import { csafDocuments, csafProblems } from '../../../../tests/support/csaf';
import { rateVector } from '../../../advisory/cvss';
import { csafFiles } from './csaf';

const company = { name: 'Smith & Rao', url: 'https://example.test', email: 'mail@example.test' };
const textsOf = (articles) => csafDocuments(csafFiles(articles, company));
const documentOf = (fields) => JSON.parse(textsOf([advisoryArticle(fields)])[0]);
const flawOf = (fields) =>
  documentOf({ advisory: advisory({ vulnerabilities: [flaw(fields)] }) }).vulnerabilities[0];

test('every shape of advisory passes the schema and the mandatory tests', () => {
  const maybe = (...values) => fc.constantFrom(null, ...values);
  const text = fc.constantFrom('Widget', 'widget', '<b>"Q" & ü</b>', 'all versions', 'த\n😀');
  const link = maybe(
    'https://example.test/a|b?q=[1]&r=100%#x#y',
    'https://bücher.test/ü x',
    '/contact',
    'https://',
    'https://{host}/a',
    'http://[2001:db8::1]/[a]',
    'mailto:a@b.test',
  );
  const vulnerability = fc.record({
    title: maybe('A <flaw>'),
    cwe: fc.subarray(['CWE-999999', 'CWE-79', 'CWE-601']),
    rating: maybe(CRITICAL, HIGH_V4, rateVector('CVSS:3.0/AV:P/AC:L/PR:H/UI:N/S:U/C:N/I:N/A:N/E:F/MAV:X')),
    scoredBy: maybe('Acme'),
    kevAdded: maybe('2030-03-02'),
    kevDue: maybe('2030-03-23'),
    link,
  });
  const affected = fc.constantFrom(
    '1.0',
    '1.1',
    '< 1.1',
    '1.x',
    'all versions',
    '1.0, 2.0 to 2.2',
    'most builds',
  );
  const fixed = fc.constantFrom('', '1.1', '3.0 or later', '1.1, 2.3', 'Apply the patch', 'None');
  const article = fc.record({
    title: text,
    updated: maybe('2029-01-01T00:00:00.000Z', '2030-03-01T04:00:00.000Z', '2030-03-01T04:00:01.000Z'),
    affected: fc.array(fc.record({ device: text, affected, fixed }), { maxLength: 4 }),
    advisory: fc.record({
      vendor: text,
      products: fc.array(text, { minLength: 1, maxLength: 3 }),
      action: maybe('Update.'),
      vendorLink: link,
      patchLink: link,
      vulnerabilities: fc
        .array(vulnerability, { minLength: 1, maxLength: 3 })
        .map((flaws) => flaws.map((fields, index) => ({ ...fields, cve: `CVE-2030-100${index}` }))),
    }),
  });
  const articles = fc
    .sample(article, { seed: 7, numRuns: 200 })
    .map((fields, index) => advisoryArticle({ ...fields, route: `/blog/a.${index}` }));
  expect(textsOf(articles)).toHaveLength(200);
  expect(csafProblems(textsOf(articles))).toEqual([]);
});

test('the validator does reject a wrong score', () => {
  const document = documentOf({
    advisory: advisory({ vulnerabilities: [flaw({ rating: { ...CRITICAL, score: 9.1 } })] }),
  });
  expect(csafProblems([JSON.stringify(document)]).map(({ name }) => name)).toEqual(['mandatoryTest_6_1_9']);
});

test('CVSS 3 is a score, and CVSS 4.0 a note', () => {
  expect(flawOf({ rating: CRITICAL }).scores[0].cvss_v3).toMatchObject({
    baseScore: 9.8,
    baseSeverity: 'CRITICAL',
  });
  const { scores, notes } = flawOf({ rating: HIGH_V4, scoredBy: 'Acme' });
  expect(scores).toBeUndefined();
  expect(notes[1].text).toBe(`Base score 8.6 (High), scored by Acme: ${HIGH_V4.vector}`);
});

test('the first known weakness is named, and all are noted', () => {
  const { cwe, notes } = flawOf({ cwe: ['CWE-999999', 'CWE-416'] });
  expect(cwe).toEqual({ id: 'CWE-416', name: 'Use After Free' });
  expect(notes.at(-1).text).toBe('CWE-999999, CWE-416');
});

test.each([
  ['12.0.0', '12.0.0+security-01', ['12.0.0', '12.0.0+security-01']],
  ['12.2.3 to 12.2.14', 'Apply the patch', ['>=12.2.3|<=12.2.14']],
  ['12.x', '12.7', ['>=12|<12.7', '12.7']],
  ['1.2.x', '', ['>=1.2|<1.3']],
  ['all versions', '', ['vers:all/*']],
])('"%s" fixed in "%s" becomes %j', (affected, fixed, names) => {
  const { branches } = documentOf({ affected: [row(affected, fixed)] }).product_tree.branches[0].branches[0];
  expect(branches.map(({ name }) => name)).toEqual(names);
});

test('each later edit raises the version', () => {
  const version = (updated) => documentOf({ updated }).document.tracking.version;
  const versions = [null, '2030-03-01T05:00:00.000Z', '2030-03-02T04:00:00.000Z'].map(version);
  expect(versions).toEqual(['1.0.0', '1.60.0', '1.1440.0']);
});

test('the provider metadata leads to indexes of every document', () => {
  const older = { route: '/blog/a.b', date: '2029-01-01T00:00:00.000Z', updated: '2031-01-01T00:00:00.000Z' };
  const files = csafFiles([advisoryArticle({ route: '/blog/a-b' }), advisoryArticle(older)], company);
  const get = (url) => files[new URL(url).pathname];
  const [{ directory_url: folder }, { rolie }] = JSON.parse(
    files['/.well-known/csaf/provider-metadata.json'],
  ).distributions;
  expect(get(`${folder}index.txt`)).toBe('2030/a-b.json\n2029/a_002eb.json\n');
  expect(get(`${folder}changes.csv`).split('\n')[0]).toBe('"2029/a_002eb.json","2031-01-01T00:00:00.000Z"');
  const { entry } = JSON.parse(get(rolie.feeds[0].url)).feed;
  expect(entry.map(({ content }) => JSON.parse(get(content.src)).document.tracking.id)).toEqual([
    'a_002eb',
    'a-b',
  ]);
});
