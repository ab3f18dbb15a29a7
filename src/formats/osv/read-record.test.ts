import fc from 'fast-check';
import { recordJson, VECTOR } from '../../../tests/support/cve-record';
import { answers, drafted } from '../../../tests/support/draft';
import { readOsvRecord } from './read-record';

const range = (...events) => ({ type: 'ECOSYSTEM', events });
const inPackage = (more, ecosystem = 'PyPI', name = 'widget') => ({ package: { ecosystem, name }, ...more });
const FIXED_IN_2 = { ranges: [range({ introduced: '0' }, { fixed: '2.0.0' })] };
const osv = (more = {}) =>
  readOsvRecord(
    JSON.stringify({
      id: 'TEST-2030-1',
      modified: '2030-01-01T00:00:00Z',
      affected: [inPackage(FIXED_IN_2)],
      ...more,
    }),
  );
const kinds = ({ ask }, ...versions) => versions.map((version) => ask(version).kind);

test('maps a whole record', () => {
  const { advisory, affected } = drafted(
    osv({
      summary: 'Commands run',
      aliases: ['GHSA-aaaa-bbbb-cccc', 'CVE-2030-1000'],
      severity: [{ type: 'CVSS_V3', score: VECTOR }],
      credits: [{ name: 'Doe, Jo' }],
      references: [{ type: 'FIX', url: 'https://acme.example/fix' }],
      database_specific: { cwe_ids: ['CWE-78'] },
    }),
  );
  expect(advisory).toMatchObject({
    patchLink: 'https://acme.example/fix',
    vulnerabilities: [
      {
        cve: 'CVE-2030-1000',
        aliases: ['TEST-2030-1', 'GHSA-aaaa-bbbb-cccc'],
        severity: 'Critical',
        cwe: ['CWE-78'],
        credits: ['Doe, Jo'],
      },
    ],
  });
  expect(affected).toMatchObject([
    { product: { purl: 'pkg:pypi/widget' }, scheme: 'pep440', fixes: ['2.0.0'] },
  ]);
});

test('reads YAML with its versions as typed', () => {
  const yaml = `id: TEST-2030-1
withdrawn: null
affected:
- package: { ecosystem: PyPI, name: widget }
  ranges:
  - { type: ECOSYSTEM, events: [introduced: 0, fixed: 1.10] }`;
  expect(drafted(readOsvRecord(yaml)).ask('1.9')).toMatchObject({ kind: 'affected', moveTo: '1.10' });
});

test.each([
  ['npm', '@acme/widget', 'pkg:npm/%40acme/widget'],
  ['Maven', 'org.acme:widget', 'pkg:maven/org.acme/widget'],
  ['Go', 'example.com/acme/widget/v2', 'pkg:golang/example.com/acme/widget/v2'],
  ['Debian:12', 'widget', 'pkg:deb/debian/widget?distro=debian-12'],
  ['Ubuntu:22.04:LTS', 'widget', 'pkg:deb/ubuntu/widget?distro=ubuntu-22.04'],
  ['Ubuntu:Pro:18.04:LTS', 'widget', 'pkg:deb/ubuntu/widget?distro=ubuntu-pro-18.04-lts'],
  ['Red Hat:enterprise_linux:9::appstream', 'widget', 'pkg:rpm/redhat/widget?distro=redhat-9'],
  ['Maven:https://repo.example/2', 'org.acme:widget', 'pkg:maven/org.acme/widget'],
  ['npm', 'JSONStream', 'pkg:npm/JSONStream'],
])('gives a package of %s its purl', (ecosystem, name, purl) => {
  const { affected } = drafted(osv({ affected: [inPackage(FIXED_IN_2, ecosystem, name)] }));
  expect(affected).toMatchObject([{ product: { purl }, status: 'affected' }]);
});

test('listed versions add to the ranges, and with only commits they clear nothing', () => {
  const commits = { type: 'GIT', events: [{ introduced: '0' }, { fixed: 'ecf2b43018da' }] };
  const withRanges = (ranges) =>
    drafted(osv({ affected: [inPackage({ ranges, versions: ['1.0', '3.0'] })] }));
  expect(kinds(withRanges([commits, ...FIXED_IN_2.ranges]), '1.5', '2.5', '3.0')).toEqual([
    'affected',
    'not-affected',
    'affected',
  ]);
  expect(kinds(withRanges([commits]), '1.5', '3.0')).toEqual(['unknown', 'affected']);
});

test('a range that cannot be read calls nothing safe', () => {
  const ranges = [...FIXED_IN_2.ranges, range({ introduced: '3.0' }, { fixed: 'next release' })];
  expect(kinds(drafted(osv({ affected: [inPackage({ ranges })] })), '1.0', '2.5')).toEqual([
    'affected',
    'unknown',
  ]);
});

test('each release of a distribution is a product with its own fix', () => {
  const inRelease = (release, fixed) =>
    inPackage({ ranges: [range({ introduced: '0' }, { fixed })] }, `Debian:${release}`);
  const draft = drafted(
    osv({
      upstream: ['CVE-2030-1000'],
      affected: [inRelease(11, '2.1.7-1+deb11u2'), inRelease(12, '2.1.8-4+deb12u1')],
    }),
  );
  expect(draft.ask('2.1.7-1+deb11u2', 'widget (Debian 11)').kind).toBe('not-affected');
  expect(draft.ask('2.1.8-4', 'widget (Debian 12)').moveTo).toBe('2.1.8-4+deb12u1');
  expect(draft.advisory).toMatchObject({
    vendor: 'Debian',
    vulnerabilities: [{ cve: 'CVE-2030-1000', aliases: ['TEST-2030-1'] }],
  });
});

test.each([
  [{ ranges: [range({ introduced: '1.0' }, { limit: '2.0' })] }, { 1.5: 'affected', '2.0': 'safe' }],
  [{ ranges: [range({ introduced: '1.0' }, { limit: '2.0' }, { limit: '*' })] }, { 2.5: 'affected' }],
  [
    {
      ranges: [range({ introduced: '0' })],
      database_specific: { last_known_affected_version_range: '<= 4.2.0' },
    },
    { '4.2.0': 'affected', '5.0.0': '?' },
  ],
  [{ ...FIXED_IN_2, database_specific: { last_known_affected_version_range: '<= 1.2' } }, { 1.5: '2.0.0' }],
])('reads where a range stops with no fix: %j', (item, expected) => {
  expect(answers(drafted(osv({ affected: [inPackage(item)] })), expected)).toEqual(expected);
});

test('what its details call affected is not called safe', () => {
  const draft = drafted(osv({ details: 'Widget 1.9 and 3.1 run commands.' }));
  expect(answers(draft, { 1.9: '', 3.1: '', 4.1: '' })).toEqual({ 1.9: '2.0.0', 3.1: '?', 4.1: 'safe' });
});

test('a withdrawn record calls nothing affected, alone or among others', () => {
  const withdrawn = osv({ withdrawn: '2030-02-01T10:00:00Z' });
  expect(drafted(withdrawn).ask('1.0')).toMatchObject({ kind: 'unknown', reason: 'withdrawn' });
  const { advisory, notes } = drafted(withdrawn, osv({ id: 'TEST-2030-2' }));
  expect(advisory).toMatchObject({ withdrawn: null, vulnerabilities: [{ id: 'TEST-2030-2' }] });
  expect(notes).toContain('TEST-2030-1: The record was withdrawn, so it is left out.');
});

test('two records of one flaw are one flaw', () => {
  const aliases = ['CVE-2030-1000'];
  const gpu = osv({ id: 'TEST-2030-2', aliases, affected: [inPackage(FIXED_IN_2, 'PyPI', 'widget-gpu')] });
  const { advisory, ask } = drafted(osv({ aliases }), gpu);
  expect(advisory.vulnerabilities).toMatchObject([
    { id: 'CVE-2030-1000', aliases: ['TEST-2030-1', 'TEST-2030-2'] },
  ]);
  expect([ask('1.0').kind, ask('1.0', 'widget-gpu').kind]).toEqual(['affected', 'affected']);
});

test.each([
  [recordJson(), /Did you mean --from-cve/],
  ['{"vulns":[]}', /list of records/],
  ['{"id":', /cannot be read/],
  ['id: ../x', /no id/],
  ['', /empty/],
])('refusal %# says why', (text, reason) => {
  expect(readOsvRecord(text)).toEqual({ refusal: expect.stringMatching(reason) });
});

test('events in any order give the answers of the OSV schema’s algorithm', () => {
  const versions = ['0.9', '1.0.dev1', '1.0a1', '1.0rc1', '1.0', '1.0.post1', '1.2', '1.10', '2.0'];
  const events = fc
    .tuple(fc.subarray(versions, { minLength: 1 }), fc.constantFrom('fixed', 'last_affected'))
    .map(([points, end]) => points.map((version, index) => [index % 2 ? end : 'introduced', version]))
    .chain((sorted) =>
      fc.tuple(fc.constant(sorted), fc.shuffledSubarray(sorted, { minLength: sorted.length })),
    );
  const property = fc.property(events, ([sorted, shuffled]) => {
    const ranges = [range(...shuffled.map(([kind, version]) => ({ [kind]: version })))];
    const { ask } = drafted(osv({ affected: [inPackage({ ranges })] }));
    for (const [at, version] of versions.entries()) {
      const [kind] =
        sorted.findLast(
          ([each, bound]) => versions.indexOf(bound) + Number(each === 'last_affected') <= at,
        ) ?? [];
      expect([version, ask(version).kind]).toEqual([
        version,
        kind === 'introduced' ? 'affected' : 'not-affected',
      ]);
    }
  });
  fc.assert(property, { seed: 7, numRuns: 150 });
});
