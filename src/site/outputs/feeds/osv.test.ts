import { strFromU8, unzipSync } from 'fflate';
import { CVSS_4_HIGH, CVSS_CRITICAL, exportsOf } from '../../../../tests/support/feeds';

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
  ['pkg:npm/JSONStream', 'npm', 'JSONStream'],
  ['pkg:deb/ubuntu/widget?distro=jammy', 'Ubuntu:22.04:LTS', 'widget'],
  ['pkg:gem/widget', 'RubyGems', 'widget'],
  ['pkg:deb/debian/widget?distro=debian-12', 'Debian:12', 'widget'],
  ['pkg:rpm/redhat/widget', 'Red Hat', 'widget'],
])('%s is published as %s %s', async (purl, ecosystem, name) => {
  const record = await recordOf({ affected: [row(purl, '< 2.0.0', { fixed: '2.0.0' })] });
  expect(record.affected[0].package).toMatchObject({ ecosystem, name });
});

test.each([
  [row('pkg:pypi/w', '>= 4.2, < 4.2.16', { fixed: '4.2.16' }), 'introduced 4.2, fixed 4.2.16'],
  [row('pkg:pypi/w', '<= 4.2.15', { fixed: '4.2.16' }), 'introduced 0, fixed 4.2.16'],
  [row('pkg:npm/w', '<= 4.2.15', { fixed: '4.2.16' }), 'introduced 0, last_affected 4.2.15'],
  [row('pkg:pypi/w', '<= 2.5.1'), 'introduced 0, last_affected 2.5.1.post0.dev0, limit 2.5.1.post0.dev0'],
  [row('pkg:rpm/redhat/w', '<= 2.1'), 'introduced 0, last_affected 2.1^, limit 2.1^'],
  [row('pkg:pypi/w', '> 1.0'), 'introduced 1.0.post0.dev0'],
  [row('pkg:maven/a/w', '> 1.0'), 'introduced 1.0'],
  [row('pkg:gem/w', '2.x', { fixed: '2.1.0-rc1' }), 'introduced 1.999999.999999, fixed 2.1.0-rc1'],
  [
    row('pkg:npm/w', '>= 1.0.0, < 2.0.0', { unaffected: '>= 1.4.0, < 1.6.0' }),
    'introduced 1.0.0, fixed 2.0.0',
  ],
  [row('pkg:pypi/w', '< 2.5', { fixed: 'No fix available' }), 'introduced 0, last_affected 2.5, limit 2.5'],
  [row('pkg:npm/w', '^6.0.0'), 'introduced 6.0.0, last_affected 7.0.0-0, limit 7.0.0-0'],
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
])('%j is not exported', async (given) => {
  expect(await recordOf({ affected: [given] })).toBeUndefined();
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
