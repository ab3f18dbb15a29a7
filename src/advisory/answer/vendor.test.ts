import examples from '../../../tests/fixtures/version-answers.json';
import { expectVerdicts, verdictOn } from '../../../tests/support/verdicts';

describe.each(examples)('$product', ({ product, rows, answers }) => {
  test.each(answers)('$typed is $verdict', ({ typed, verdict, moveTo }) => {
    const given = verdictOn(
      rows.map((row) => ({ ...row, device: product })),
      typed,
    );
    expect([given.kind, given.moveTo]).toEqual([verdict, moveTo]);
  });
});

// The product and its rows as "affected → fixed"; then versions that are affected, not affected, and in doubt.
// prettier-ignore
test.each([
  ['Junos OS', ['21.4 before 21.4R3-S5 → 21.4R3-S5', '22.4 before 22.4R3 → 22.4R1-S2, 22.4R2-S2, 22.4R3'],
    '21.4R1 | 21.4R3 | 21.4R3.15 | Junos: 21.4R3-S4.9 | 22.4R2 | 22.4R2-S1', '21.4R3-S5.4 | 21.4R3-S10 | 22.4R1-S3 | 22.4R2-S2 | 22.4R3-S1',
    '21.4 | 22.1R1 | 21.4R3-S6-EVO | 21.4X48-D10 | 20.4R3'],
  ['Junos OS', ['before 20.4R3-S9, 21.2R3-S7 → 20.4R3-S9, 21.2R3-S7'], '19.1R1 | 21.2R3-S6', '20.4R3-S10 | 21.2R3-S7', '21.3R1'],
  ['Cisco IOS', ['15.2(7)E before 15.2(7)E10 → 15.2(7)E10'], '15.2(7)E9 | 15.2(7)E0a', '15.2(7)E11', '15.2(7)M11 | 15.9(3)M6'],
  ['NX-OS', ['9.3(1) to 9.3(12) → 9.3(13)'], '9.3(9) | NXOS: version 9.3(7a)', '9.3(13) | 9.3.14', '7.0(3)I7(10)'],
  ['ASA', ['9.18(1) before 9.18(4)22 → 9.18(4)22'], '9.18(4) | 9.18.4.8',
    '9.18.4.22 | Cisco Adaptive Security Appliance Software Version 9.18(4)24', '9.20(1) | 9.18'],
  ['IOS XE', ['17.9.1 before 17.9.4a → 17.9.4a'], 'cat9k_iosxe.17.09.03.SPA.bin',
    'Cisco IOS XE Software, Version 17.09.05', 'Cisco NX-OS 17.9.5'],
  ['FortiOS', ['7.2.0 through 7.2.6 → Upgrade to 7.2.7 or above', '7.4.0 through 7.4.2 → 7.4.3', '6.0 all versions → Migrate to a fixed release'],
    'FortiGate-100F v7.2.4,build1396,230131 (GA.F) | v7.4.2 build2571 | 6.0.17', 'v7.2.8,build1639,240313 (GA.M) | 7.6.0', '7.3.0 | 6.4.15 | 7.2'],
  ['PAN-OS', ['11.1.0 before 11.1.2-h3 → 11.1.0-h3, 11.1.1-h1, 11.1.2-h3'], '11.1.0 | sw-version: 11.1.2-h1', 'PAN-OS 11.1.1-H1', '11.1.3-c12'],
  ['OpenSSH', ['8.5p1 before 9.8p1 → 9.8p1'], 'OpenSSH_9.6p1, OpenSSL 3.0.13 30 Jan 2024 | SSH-2.0-OpenSSH_9.7p1', '9.8p1 | 9.9p2 | 10.0p2',
    'OpenSSH_8.9p1 Ubuntu-3ubuntu0.10 | 1:9.2p1-2+deb12u3 | 8.7p1-38.el9 | 8.4p1'],
  ['OpenSSL', ['3.0.0 before 3.0.15 → 3.0.15'], 'openssl-3.0.14.tar.gz', 'OpenSSL 3.0.15 3 Sep 2024 (Library: OpenSSL 3.0.15 3 Sep 2024)',
    'LibreSSL 3.3.6 | OpenSSL 3.0.16 (Library: OpenSSL 3.0.2) | 3.0.14-r0 | 3.0.14-1 | 3.0.15b | 3.0.15 FIPS | 3.0.15 (beta)'],
  ['Java', ['before 8u391 → 8u391', '17.x before 17.0.9 → 17.0.9'], 'java version "1.8.0_381" | Java 8 Update 381 | 17.0.8+7',
    '1.8.0_401-b10 | 8u391 | 17.0.9+9-LTS', '11.0.21 | 8 | 8.0.381'],
  ['Java', ['before 1.8.0_391 → 1.8.0_391'], '8u301 | 1.8.0_51', '8u401', '11.0.1'],
  ['NetScaler', ['13.1 before 13.1-58.32 → 13.1-58.32'], 'NetScaler NS13.1: Build 55.34.nc | 13.1.49.15', '13.1 Build 59.19',
    '13.1-37.235-FIPS | 13.1-58 | 14.1-4.42'],
  ['vCenter Server', ['7.0 before 7.0 U3o → 7.0 U3o'], '7.0 U3 | 7.0U3n | 7.0 Update 2d', '7.0 U3o | 7.0 Update 3p', '7.0.3 | 7.0.1.00100 | 8.0 U1 | 7.0'],
  ['Exchange Server', ['15.2.0 before 15.2.1544.14 → 15.2.1544.14'], '15.02.1258.012 | Version 15.2 (Build 1544.4)', '15.02.1544.014', '15.2.1748.10 | 2019 CU14'],
  ['Exchange Server', ['before 2019 CU14 SU2 → 2019 CU14 SU2'], '2019 CU13 | 2019 CU14', '2019 CU14 SU3', '15.2.1544.4 | 2019'],
  ['NetWeaver', ['7.50 before 7.50 SP27 → 7.50 SP27'], '7.50 SP9', '7.50 SP 28', '7.52 SP1 | 7.50'],
  ['BIG-IP', ['17.1.0 before 17.1.0.3 → 17.1.0.3'], '17.1.0 | BIG-IP 17.1.0.2 Build 0.0.2', '17.1.1', '17.5.0'],
  ['Chrome', ['prior to 120.0.6099.129 → 120.0.6099.129'], '99.0.4844.51 | 119', 'Version 121.0.6167.85 (Official Build) (64-bit)', '120'],
  ['Tomcat', ['9.0.0.M1 to 9.0.98 → 9.0.99'], '9.0.0.M17 | Apache Tomcat/9.0.0-RC1', 'Apache Tomcat/9.0.100', '9.0.100-dev'],
  ['Apache HTTP Server', ['2.4.49 → 2.4.50'], 'Server version: Apache/2.4.49 (Unix)', 'Apache/2.4.58 (Win64)', 'Apache Tomcat/9.0.1 | Apache/2.4.52 (Ubuntu)'],
  ['Windows 11 24H2', ['Before 10.0.26100.6899 → 10.0.26100.6899'], '26100.1', 'Windows 11 Version 24H2 (OS Build 26100.7019)', '24H2 | KB5066835 | 26200.7000'],
  ['Grafana', ['12.0.0 → 12.0.0+security-01', '11.6.0 to 11.6.1 → 11.6.1+security-01', '10.4.18 and earlier → 10.4.18+security-01'],
    '12.0.0 | V11.6.1 | Grafana 11.6.0 | １２.０.０ | 9 | 12.0.0+security-00',
    '12.0.0+security-01 | 12.0.0-security-01 | 12.0.0+security-02 | 11.6.2 | 10.4.19 | 13.0.0',
    '11.1.0 | 12 | 12.0 | 12.0.0-beta1 | 12.1.0-pre | 12.0.1-custom | 12.0.0+other-02 | 12.0.0.1 | 2025.10.13 | 12.0.99999999999999999999 | 12.0.1 or 9.0.0 | 12.x | < 12.0.1 | before 12.0.1 | 12.0.1 and older'],
  ['iOS', ['16.6.1 and earlier → 16.7 or later', '17.0 → See the vendor’s advisory'], '16.6 | 15 | 17.0 | 17.0.0', '16.7 | 16.7.2', '16.6.2 | 17.0.1 | 18.0 | 17 | 16'],
  ['Widget', ['1.x → None', '2.0 to 2.3 → 2.4'], '1.9', '2.4', ''],
  ['Widget', ['< 2.0 → 2.0', 'Builds with the debug flag → '], '1.9', '', '2.0'],
])('%s: %j', (device, rows, ...lists) => {
  const cells = rows.map((row) => row.split(' → '));
  expectVerdicts(cells.map(([affected, fixed]) => ({ device, affected, fixed })), ...lists);
});
