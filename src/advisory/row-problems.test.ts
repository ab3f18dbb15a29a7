import { row } from '../../tests/support/advisory';
import { judge } from './answer/judge';
import { rowProblems } from './row-problems';

const rowProblem = (statement) => rowProblems(statement).find(({ isCertain }) => isCertain) ?? null;

test.each([
  ['1.0 to 1.5', '1.4'],
  ['1.0 to 1.5', '1.5'],
  ['12.0.0', '12.0.0'],
  ['16.7 and earlier', '16.7 or later'],
  ['< 2.10', '2.9'],
  ['3.0 and later', '3.0'],
  ['12.x before 12.7', '12.6'],
  ['1.0, 1.1, 1.2', '1.1'],
  ['Before 1.3.3 Build 20251013', '1.3.3 Build 20250101'],
])('"%s" cannot be fixed in "%s"', (affected, fixed) => {
  expect(rowProblem(row(affected, fixed))?.cause).toContain('inside its own affected range');
});

test.each(['12.2.14 to 12.2.3', '>= 3.2, < 3.0', '2.0 before 2.0', '2.x to 1.x'])(
  '"%s" runs backwards',
  (text) => {
    expect(rowProblem(row(text))?.cause).toContain('runs backwards');
  },
);

test.each([
  ['12.x', '12.7'],
  ['12.0.0', '12.0.0+security-01'],
  ['10.4.18 and earlier', '10.4.18+security-01'],
  ['Before 1.3.3 Build 20251013 Rel.44647', '1.3.3 Build 20251013 Rel.44647'],
  ['1.3.3 and earlier', '1.3.3 Build 20251013'],
  ['12.2.3 to 12.2.14', 'Apply the 12.2.3 patch'],
  ['12.9 to 12.10', '12.11'],
  ['12.5 to 12.x', ''],
  ['All versions', '2.0'],
  ['>= 3.0', '3.2'],
  ['5.6.0 to 5.6.1', '5.4.6'],
  ['< 2.3.1', '2.2.9, 2.3.1'],
  ['2.4.1-1.2', '2.4.1-1.3'],
  ['Builds with the debug flag', '1.0'],
])('"%s" fixed in "%s" is no mistake', (affected, fixed) => {
  expect(rowProblem(row(affected, fixed))).toBeNull();
});

test.each([
  ['Builds with the debug flag', '', {}, 'cannot read "Builds with the debug flag"'],
  ['< 2.0-x_y', '', { purl: 'pkg:pypi/widget' }, 'as pep440 versions'],
  ['< 2.0', '2.0', { unaffected: 'the cloud edition' }, 'cannot read the unaffected versions'],
  ['< 2.0', '2.0 (Linux only)', {}, 'for advice'],
  ['< 2.0', '2.0', { unaffected: '< 1.0' }, 'both affected'],
  ['1.1.1 to 1.1.1w', '1.1.1k', {}, 'inside its own affected range'],
  ['9.18(4) to 9.18(1)', '', {}, 'runs backwards'],
])('"%s", fixed in "%s", with %j earns a warning', (affected, fixed, more, words) => {
  expect(rowProblems(row(affected, fixed, 'Widget', more))).toMatchObject([
    { cause: expect.stringContaining(words), isCertain: false },
  ]);
});

// Release 1 accepted these, so they must not stop a build.
test.each([
  ['1.3.3 Build 100.1 to 1.3.3 Build 100.9', '1.3.3 Build 100.5'],
  ['1.3.3 to 1.4.0', '1.3.3 Build 100'],
  ['1.3.3 Build 100 to 1.4.0 Build 100', '1.3.3 Build 100 Rel.9'],
  ['before 2.0 Rel.5', '1.4.0'],
  ['<= 2.0.0', 'versions 1.4.0'],
  ['== 1.4.0', '1.4.0'],
  ['2.0.0 Build 100.2 to 1.3.3; 1.2.0', '1.2.1'],
])('"%s", fixed in "%s", is only warned of, and clears no version', (affected, fixed) => {
  const statement = row(affected, fixed);
  expect(rowProblems(statement)).toMatchObject([{ isCertain: false }]);
  for (const version of ['1.3.3 Build 100.5', '1.4.0', '3.0.0'])
    expect(judge([statement], version, {}).kind).not.toBe('not-affected');
});
