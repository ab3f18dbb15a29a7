import fc from 'fast-check';
import { strFromU8, unzipSync } from 'fflate';
import { check } from '../../../../tests/support/content';
import { advisoryFile, CVSS_4_HIGH, CVSS_CRITICAL, exportsOf } from '../../../../tests/support/feeds';
import { judge } from '../../../advisory/answer/judge';
import { osvRanges } from '../../../formats/osv/ranges';
import { toStatement } from '../../../advisory/statement';
import { SCHEMES } from '../../../versions/schemes/all';

const row = (purl, affected, rest) => ({ device: 'Widget', purl, affected, ...rest });
const recordsIn = (files) =>
  Object.keys(files).flatMap((address) =>
    /^\/osv\/.*json$/.test(address) ? [JSON.parse(files[address])] : [],
  );
const recordOf = async (keys) => recordsIn(await exportsOf({ a: keys }))[0];

test.each([
  ['pkg:npm/@acme/widget', 'npm', '@acme/widget'],
  ['pkg:pypi/Acme_Widget', 'PyPI', 'acme-widget'],
  ['pkg:maven/com.acme/widget', 'Maven', 'com.acme:widget'],
  ['pkg:golang/example.com/acme/widget', 'Go', 'example.com/acme/widget'],
  ['pkg:cargo/widget', 'crates.io', 'widget'],
  ['pkg:gem/widget', 'RubyGems', 'widget'],
  ['pkg:deb/debian/widget?distro=debian-12', 'Debian:12', 'widget'],
  ['pkg:rpm/redhat/widget', 'Red Hat', 'widget'],
])('%s is published as %s %s', async (purl, ecosystem, name) => {
  const record = await recordOf({ affected: [row(purl, '< 2.0.0', { fixed: '2.0.0' })] });
  expect(record.affected[0].package).toMatchObject({ ecosystem, name });
});

test.each([
  [row('pkg:pypi/w', '>= 4.2, < 4.2.16', { fixed: '4.2.16' }), 'introduced 4.2, fixed 4.2.16'],
  [row('pkg:pypi/w', '<= 4.2.15', { fixed: '4.2.16' }), 'introduced 0, last_affected 4.2.15'],
  [row('pkg:pypi/w', '< 2.5', { fixed: 'No fix available' }), 'introduced 0, limit 2.5'],
  [row('pkg:npm/w', '^6.0.0'), 'introduced 6.0.0, limit 7.0.0-0'],
  [row('pkg:pypi/w', '2.x', { fixed: '2.7' }), 'introduced 2.dev0, fixed 2.7'],
  [row('pkg:pypi/w', 'all versions'), 'introduced 0'],
  [row('pkg:npm/w', '^6.0.0', { fixed: '6.2.1' }), 'introduced 6.0.0, fixed 6.2.1'],
  [row('pkg:golang/a.test/w', '> v1.2.3, < v1.4.0', { fixed: 'v1.4.0' }), 'introduced 1.2.4-0, fixed 1.4.0'],
  [row('pkg:maven/a/w', '[1.0,2.0)', { fixed: '2.0' }), 'introduced 1.0, fixed 2.0'],
])('%j is "%s"', async (given, events) => {
  const [{ ranges }] = (await recordOf({ affected: [given] })).affected;
  expect(
    ranges.map((range) => range.events.map((event) => Object.entries(event)[0].join(' ')).join(', ')),
  ).toEqual([events]);
});

test.each([
  row(undefined, '< 2.0'),
  row('pkg:github/acme/widget', '< 2.0'),
  row('pkg:npm/widget', 'none'),
  row('pkg:npm/widget', 'builds with the debug flag'),
  row('pkg:pypi/widget', '> 1.0'),
  row('pkg:gem/widget', '< 2.0.0-rc1'),
])('%j is not exported', async (given) => {
  expect(await recordOf({ affected: [given] })).toBeUndefined();
});

test.each([
  [row('pkg:pypi/widget', '> 1.0'), /warning: .*"> 1\.0".*miss some versions/],
  [row('pkg:pypi/widget', '< 2.5', { fixed: 'No fix available' }), /warning: "< 2\.5".*later versions too/],
])('the check warns that scanners will misread %j', async (given, warning) => {
  const lines = await check({ 'blog/a.mdx': advisoryFile({ affected: [given] }) });
  expect(lines.filter((line) => line.includes('OSV'))).toEqual([expect.stringMatching(warning)]);
});

/** The evaluation that OSV's specification gives. */
function isAffected(version, { events }, { compare }) {
  const { introduced, fixed, limit, last_affected } = Object.assign({}, ...events);
  const isBefore = (bound) => !bound || compare(version, bound) < 0;
  const hasStarted = introduced === '0' || compare(version, introduced) >= 0;
  return hasStarted && isBefore(fixed ?? limit) && (!last_affected || compare(version, last_affected) <= 0);
}

test('a record accuses no version that the checker does not, and a whole one accuses them all', () => {
  const digit = fc.integer({ min: 1, max: 3 });
  const release = fc.tuple(digit, digit, digit).map((parts) => parts.join('.'));
  const range = fc
    .tuple(release, release, digit)
    .chain(([a, b, line]) =>
      fc.constantFrom(
        `< ${a}`,
        `<= ${a}`,
        `>= ${a}, < ${b}`,
        `> ${a}, <= ${b}`,
        `${line}.x`,
        `^${a}`,
        a,
        `${a}, ${b}`,
        'all versions',
      ),
    );
  const cells = fc.record({
    affected: fc.oneof(range, fc.constant('all other versions')),
    fixed: fc.oneof(fc.constantFrom('', "Won't fix"), release),
    unaffected: fc.oneof(fc.constantFrom('', 'all other versions'), range),
  });
  const typed = fc.tuple(release, fc.constantFrom('', '', '-rc1')).map((parts) => parts.join(''));
  const purl = fc.constantFrom('pkg:npm/w', 'pkg:pypi/w', 'pkg:maven/a/w', 'pkg:deb/debian/w');
  fc.assert(
    fc.property(
      purl,
      fc.array(cells, { minLength: 1, maxLength: 2 }),
      fc.array(typed, { minLength: 5 }),
      (purl, given, versions) => {
        const rows = given.map((each) => toStatement({ device: 'W', purl, ...each }));
        const exported = rows.map((each) => osvRanges(each, rows));
        for (const version of versions) {
          const inRecord = exported.some(({ ranges }) =>
            ranges.some((each) => isAffected(version, each, SCHEMES[rows[0].scheme])),
          );
          const inChecker = judge(rows, version, SCHEMES).kind === 'affected';
          if (inRecord || exported.every(({ isWhole }) => isWhole))
            expect([version, inRecord]).toEqual([version, inChecker]);
        }
      },
    ),
    { seed: 3, numRuns: 200 },
  );
});

const flaw = {
  id: 'SR-1',
  cve: 'CVE-2030-1000',
  cvss: CVSS_CRITICAL,
  credits: ['A'],
  workaround: 'Drop <b>.',
};
const affected = [row('pkg:npm/widget', '< 2.0.0', { fixed: '2.0.0', when: 'the portal is on' })];

test('a record carries the flaw’s ids, vector, credits, condition and workaround', async () => {
  const record = await recordOf({ advisory: { vulnerabilities: [flaw] }, affected });
  expect(record).toMatchObject({
    id: 'x_a-SR-1',
    aliases: ['SR-1', 'CVE-2030-1000'],
    severity: [{ type: 'CVSS_V3', score: CVSS_CRITICAL }],
    credits: [{ name: 'A' }],
  });
  expect(record.details).toMatch(
    /affected only when the portal is on.*fixed in 2\.0\.0.*Workaround: Drop \\<b>\./s,
  );
});

test('a CVSS 4.0 vector is put in the order that the schema demands', async () => {
  const vulnerabilities = [{ id: 'SR-1', cvss: `${CVSS_4_HIGH}/U:Red/E:A` }];
  const { severity } = await recordOf({ advisory: { vulnerabilities }, affected });
  expect(severity).toEqual([{ type: 'CVSS_V4', score: `${CVSS_4_HIGH}/E:A/U:Red` }]);
});

test('a withdrawn record stays in the archive, and names no package', async () => {
  const withdrawn = { date: '2025-04-01', reason: 'Wrong.' };
  const files = await exportsOf({ a: { advisory: { vulnerabilities: [flaw], withdrawn }, affected } });
  const record = JSON.parse(strFromU8(unzipSync(files['/osv/npm/all.zip'])['x_a-SR-1.json']));
  expect(record).toMatchObject({
    withdrawn: '2025-03-31T18:30:00.000Z',
    modified: '2025-03-31T18:30:00.000Z',
    affected: [],
  });
});

test('an archive holds its ecosystem’s records, in bytes that the clock does not change', async () => {
  const articles = { b: { affected }, a: { affected }, c: { affected: [row('pkg:pypi/w', '< 2')] } };
  const first = await exportsOf(articles);
  jest.useFakeTimers({ now: new Date('2040-01-01'), doNotFake: ['nextTick'] });
  const second = await exportsOf(articles).finally(() => jest.useRealTimers());
  expect(second['/osv/npm/all.zip']).toEqual(first['/osv/npm/all.zip']);
  expect(Object.keys(unzipSync(first['/osv/npm/all.zip']))).toEqual([
    'x_a-CVE-2030-1000.json',
    'x_b-CVE-2030-1000.json',
  ]);
  expect(first['/osv/ecosystems.txt']).toBe('PyPI\nnpm\n');
});
