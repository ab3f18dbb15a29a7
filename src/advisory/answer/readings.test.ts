import { expectVerdicts, verdictOn } from '../../../tests/support/verdicts';

const FIRMWARE = '1.3.3 Build 20251013 Rel.44647';
const gateway = [{ device: 'ER8411', affected: `Before ${FIRMWARE}`, fixed: FIRMWARE }];
const before = (fixed, purl) => [{ affected: `< ${fixed}`, fixed, purl: purl && `pkg:${purl}/w` }];

// The rows; then texts that are affected, not affected, and in doubt.
// prettier-ignore
test.each([
  ['a hardware version', gateway,
    'ER8411 v1.6, firmware 1.2.0 Build 20231214 | V1.6 (firmware 1.2.0) | 1.2.0 Build 20231214 (hardware 1.6) | ER8411_v1.6_1.2.0 Build 20231214.bin',
    `ER8411 ${FIRMWARE} | 1.4.0`,
    `V1.6 | ER8411 v1.60 | HW1.6.0 | ER8411 v1.6, micrologiciel 1.2.0 | ER8411 v1.6.0, firmware 1.2.0 | v1.6.0_1.2.0 | v1.6, ${FIRMWARE}`],
  ['two versions', before('2.5'), 'Widget 2.1 (core 2.2)', 'Widget 2.6 (core 2.7) | Widget 2.6 (4711)',
    'Widget 2.6 (core 2.2) | Widget 2.6, Gadget 1.0 | v2.6, firmware 1'],
  ['a length', before('2.3.1'), '1 | 2.2.0.9', '2.4 | 2.4.0.0', '3 | 2.4.0.9 | 192.168.1.1'],
  ['an epoch that only the package has', before('9.0.1378-2+deb12u1', 'deb/debian'), '9.0.1378-2', '2:9.0.1378-2+deb12u1', '2:9.0.1378-2'],
  ['an epoch that only the row has', before('32:9.11.36-18.el8', 'rpm/redhat'), '9.11.36-8.el8 | 31:9.20-1', '32:9.11.36-20.el8', '9.11.36-20.el8'],
  ['a Python epoch', before('2.0', 'pypi'), '1.0', '1!2.1', '1!1.0'],
  ['a v', before('v2.1', 'rpm/acme'), '2.0 | v2.0', '2.2', ''],
  ['a letter', before('24.1.1', 'maven/a'), 'r09 | v23.0', 'v25.0', 'r30'],
  ['a date', before('2.7', 'maven/a'), '2.6', '2.8', '20030203.000550'],
  ['a Perl decimal', before('1.20', 'cpan'), '1.195 | 1.1999 | v1.199.0', '1.2 | 1.3', ''],
  ['a possible decimal', before('1.20'), '1.19 | 1.3', '1.21 | 1.250', '1.195'],
  ['a Debian revision', [{ affected: '<= 3.1', unaffected: 'all other versions', purl: 'pkg:deb/debian/w' }], '3.1 | 3.0-9', '3.1.1-1', '3.1-2'],
  ['one dashed build', [{ affected: '13.1-21.50' }], '13.1-21.50', '', '14.1 | 14.1-4.42'],
  ['a dashed range', [{ affected: '4.14-6.12' }], '5.10', '', ''],
  ['either', [{ affected: '1.0-6.5', unaffected: 'all other versions' }], '', '7.0', '3.0'],
  ['an edition that cannot be ordered with the rest',
    [['14.1', '14.1-43.56'], ['13.1', '13.1-58.32'], ['13.1', '13.1-37.235-FIPS']].map(([line, fixed]) => ({ affected: `${line} before ${fixed}`, fixed })),
    '13.1-50.1 | 13.1-37.200-FIPS | 14.1-29.72', '14.1-47.46', '13.1-59.19'],
])('%s', (_, rows, ...lists) => expectVerdicts(rows, ...lists));

test('each release of a distribution has its own answer', () => {
  const rows = [
    ...before('2.1-1+deb11u2', 'deb/debian').map((row) => ({ ...row, purl: `${row.purl}?distro=bullseye` })),
    ...before('3.0-1+deb12u1', 'deb/debian').map((row) => ({ ...row, purl: `${row.purl}?distro=debian-12` })),
  ];
  expectVerdicts(rows, '2.1-1+deb11u1 | 2.5-1+deb12u1 | 1.0-1', '2.1-1+deb11u2 | 3.1-1', '2.5-1');
  expect(verdictOn(rows, '2.1-1+deb11u1').moveTo).toBe('2.1-1+deb11u2');
});

test.each([
  ['ER8411 v1.6, firmware 1.2.0 Build 20231214', 'ER8411, 1.2.0 Build 20231214'],
  ['1.2.0 or 1.4.0', 'ER8411, 1.2.0 or 1.4.0'],
])('"%s" says what it read', (typed, readAs) => expect(verdictOn(gateway, typed).readAs).toBe(readAs));
