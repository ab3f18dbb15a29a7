import { row } from '../../tests/support/advisory';
import { checkVersion } from './verdict';

const list = (text) => text.split(' | ').filter(Boolean);
const kinds = (rows, typed) => list(typed).map((each) => [each, checkVersion(rows, 'Widget', each).kind]);

function expectAnswers(rows, affected, safe, unknown) {
  for (const [typed, kind] of [
    [affected, 'affected'],
    [safe, 'not-affected'],
    [unknown, 'unknown'],
  ]) {
    expect(kinds(rows, typed)).toEqual(list(typed).map((each) => [each, kind]));
  }
}

// Affected text, fixed text; then versions that are affected, not affected, and in doubt.
// prettier-ignore
test.each([
  ...['< 2.3.1', '<2.3.1', 'Before 2.3.1', 'All versions prior to v2.3.1', 'earlier than 2.3.1', 'up to, not including, 2.3.1']
    .map((text) => [text, '', '2.3.0 | 0.9.9 | 1 | 2.3.1-rc1', '2.3.1 | 2.10.0', '2 | 2.3 | 3']),
  ...['<= 2.3.1', '≤ 2.3.1', '2.3.1 and earlier', '2.3.1 or older', 'through 2.3.1', 'Up to and including 2.3.1']
    .map((text) => [text, '2.3.3', '2.3.1 | 1.0.0', '2.3.3 | 3.0.0', '2.3.2']),
  ...['3.0 to 3.2', '3.0 through 3.2', '3.0–3.2', '3.0 - 3.2', '3.0-3.2', 'From 3.0 to 3.2 (inclusive)', '>= 3.0 and <= 3.2']
    .map((text) => [text, '3.3 or later', '3.0 | 3.1.7 | 3.2', '3.3 | 3.10', '2.9 | 3.2.1']),
  ...['>= 3.0, < 3.2', '>=3.0 <3.2', '3.0 before 3.2', 'from 3.0, before 3.2']
    .map((text) => [text, 'Upgrade to 3.2', '3.0 | 3.1.9', '3.2 | 4.0', '2.9']),
  ...['12.x', '12.*', '12.x before 12.7']
    .map((text) => [text, '12.7', '12.0 | 12.6.9', '12.7 | 12.7.1', '11.7 | 13.0 | 12']),
  ['12.x', '13.0', '12.9 | 12', '13.0 | 14.1', '11.0'],
  ['1.x to 2.x', '', '1.0 | 2.99', '', '3.0 | 0.9'],
  ['after 3.0', '3.5+', '3.1', '3.5', '3.0'],
  ['3.0 and later', '', '3.0 | 99.0', '', '2.9'],
  ['All versions', '', '1 | 99.1', '', 'latest'],
  ['all versions', '2.0', '1.9', '2.0', '2.1-beta'],
  ['1.0, 1.2 and 1.4', '1.5', '1.0 | 1.2 | 1.4', '1.5', '1.1 | 1.3'],
  ['1.0 to 1.4; 2.0 to 2.3', '1.5, 2.4', '1.4 | 2.0', '1.5 | 1.6 | 2.4 | 3.0', '0.9'],
  ['< 2.3.1', '2.2.9 or 2.3.1', '2.2.8 | 2.3.0 | 2.1.20', '2.2.9 | 2.2.10 | 2.3.1', ''],
  ['< 2.7.1', '2.5, 2.7.1', '2.7.0', '2.7.1', '2.5'],
  ['5.6.0 to 5.6.1', '5.4.6', '5.6.0', '', '5.6.2 | 5.5.0'],
  ['12.2.3 to 12.2.14', 'Apply the patch', '12.2.3 | 12.2.10', '', '12.1.3 | 12.2.15 | 12.2 | 12.2.14.1'],
  ['Before 1.3.3 Build 20251013 Rel.44647', '1.3.3 Build 20251013 Rel.44647',
    '1.3.2 | 1.3.3 Build 20250901 Rel.99999', '1.3.3 build 20251013 rel. 44647 | 1.3.3 Build 20251101 | 1.3.4',
    '1.3.3 | 1.3.3 Build 20251013 | 1.3.3.20250101 | 1.3.3 Rel.50000 | 20251013'],
  ['Before 10.0.26100.6899', '10.0.26100.6899', '10.0.26100.6898', '10.0.26100.6899 | 10.0.26100.10000',
    '26100.6899 | 26100.1 | 10.0.26100 | 10.0.26200.1 | 11 | 24H2 | 11.0.0.0'],
  ...['2.0 with the debug flag', '< 3.2, >= 3.0', 'not 2.0', 'before', '>=', '2.0 (Linux only)', '1.0~1.4']
    .map((text) => [text, '3.2', '', '', '2.0 | 3.2 | 9.0']),
])('"%s", fixed in "%s"', (text, fixed, affected, safe, unknown) => {
  expectAnswers([row(text, fixed)], affected, safe, unknown);
});

test('security builds on several release lines', () => {
  const rows = [
    row('12.0.0', '12.0.0+security-01'),
    row('11.6.0 to 11.6.1', '11.6.1+security-01'),
    row('10.4.18 and earlier', '10.4.18+security-01'),
  ];
  expectAnswers(
    rows,
    '12.0.0 | V11.6.1 | Widget 11.6.0 | １２.０.０ | 9 | 12.0.0+security-00',
    '12.0.0+security-01 | 12.0.0-security-01 | 12.0.0+security-02 | 11.6.2 | 10.4.19 | 13.0.0',
    '11.1.0 | 12 | 12.0 | 12.0.0-beta1 | 12.1.0-pre | 12.0.1-custom | 12.0.0+other-02 | 12.0.0.1 | 2025.10.13 | 12.0.99999999999999999999 | 12.0.1 or 9.0.0 | 12.x',
  );
  expect(checkVersion(rows, 'widget', '9.5.2').detail).toBe('Move to 10.4.18+security-01.');
});

test('a later range with no fix limits an earlier "or later"', () => {
  const rows = [row('16.6.1 and earlier', '16.7 or later'), row('17.0', 'See the vendor’s advisory')];
  expectAnswers(rows, '16.6 | 15 | 17.0 | 17.0.0', '16.7 | 16.7.2', '16.6.2 | 17.0.1 | 18.0 | 17 | 16');
});

test('an abandoned line does not cast doubt on a newer fix', () => {
  expectAnswers([row('1.x', 'None'), row('2.0 to 2.3', '2.4')], '1.9', '2.4', '');
});

test('overlapping ranges give the fix that leaves both', () => {
  expect(checkVersion([row('< 2.0', '2.0'), row('< 2.5', '2.5')], 'Widget', '1.0').detail).toBe(
    'Move to 2.5.',
  );
});

test('a fix may be an older version', () => {
  expect(checkVersion([row('5.6.0 to 5.6.1', '5.4.6')], 'Widget', '5.6.1').detail).toBe('Move to 5.4.6.');
});

test('an unreadable row of the same product withholds "not affected"', () => {
  const rows = [row('< 2.0', '2.0'), row('Builds with the debug flag')];
  expectAnswers(rows, '1.9', '', '2.0');
  expect(checkVersion(rows, 'Widget', '2.0').detail).toContain('Builds with the debug flag');
  expectAnswers([row('< 2.0', '2.0'), row('Some builds', '', 'Gadget')], '', '2.0', '');
});

test('a build of another product’s line is pointed out', () => {
  const rows = [row('< 10.0.26100.6899'), row('< 10.0.22631.6060', '', 'Gadget')];
  expect(checkVersion(rows, 'Widget', '10.0.22631.6060').detail).toContain('looks like Gadget');
});

test('a product that is not listed gets no answer', () => {
  expect(checkVersion([row('< 2.0')], 'Gadget', '3.0').kind).toBe('unknown');
});
