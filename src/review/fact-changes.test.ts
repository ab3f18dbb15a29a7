import { factChanges } from './fact-changes';

const product = (subject, affected, fixed) => ({
  kind: 'affected product',
  subject,
  values: [
    ['affected versions', affected],
    ['fixed version', fixed],
  ],
});
const [ten, eleven, twelve] = ['10', '11', '12'].map((line) => product('Panel', `${line}.x`, `${line}.1`));

test('finds nothing in rows that only changed places', () => {
  expect(factChanges([ten, eleven], [eleven, ten])).toEqual([]);
});

test("follows each of a product's release lines past a new row", () => {
  expect(factChanges([ten, eleven], [twelve, product('Panel', '11.x', '11.2'), ten])).toEqual([
    { subject: '', name: 'affected product', after: 'Panel (affected versions 12.x, fixed version 12.1)' },
    { subject: 'Panel', name: 'fixed version', before: '11.1', after: '11.2' },
  ]);
});

test('tells a corrected name from a removed row', () => {
  expect(factChanges([ten, eleven], [{ ...ten, subject: 'Panel Pro' }])).toEqual([
    { subject: '', name: 'affected product', before: 'Panel', after: 'Panel Pro' },
    { subject: '', name: 'affected product', before: 'Panel (affected versions 11.x, fixed version 11.1)' },
  ]);
});

test('reports a value that was taken away', () => {
  expect(factChanges([ten], [{ ...ten, values: ten.values.slice(0, 1) }])).toEqual([
    { subject: 'Panel', name: 'fixed version', before: '10.1' },
  ]);
});

test.each([
  ['within its line', '10.4.19'],
  ['out of all recognition', '9.5.1'],
])('a new top row and a last row edited %s are one added and one changed', (_, version) => {
  const line = (last) => product('Panel', `${last} and earlier`, `${last}+security-01`);
  expect(factChanges([eleven, line('10.4.18')], [line('12.1.1'), eleven, line(version)])).toEqual([
    { subject: '', name: 'affected product', after: expect.stringContaining('12.1.1') },
    {
      subject: 'Panel',
      name: 'affected versions',
      before: '10.4.18 and earlier',
      after: `${version} and earlier`,
    },
    {
      subject: 'Panel',
      name: 'fixed version',
      before: '10.4.18+security-01',
      after: `${version}+security-01`,
    },
  ]);
});
