import fc from 'fast-check';
import { record, widget } from '../../../tests/support/cve-record';
import { importRecords } from '.';
import { checkVersion } from '../verdict';

const hit = (version, more = {}) => ({ version, status: 'affected', ...more });
const to = (at, status) => ({ at, status });
const recordOf = (versions, more = {}, cveId = 'CVE-2030-1000') =>
  record({ affected: [widget(versions, more)] }, [], { cveId });
const verdict = ({ affected }, version) => checkVersion(affected, 'Widget', version).kind;

test.each([
  [hit('1.0', { lessThan: '1.4' }), ['1.0 before 1.4|1.4']],
  [hit('0', { lessThan: '12.10' }), ['before 12.10|12.10']],
  [hit('1.0', { lessThanOrEqual: '1.4' }), ['1.0 to 1.4|']],
  [hit('*', { lessThanOrEqual: '1.4' }), ['1.4 and earlier|']],
  [hit('2.0', { lessThan: '2.*' }), ['2.0 to 2.*|']],
  [hit('2.0', { lessThan: '*' }), ['2.0 and later|']],
  [hit('>= 1.0, < 1.4'), ['1.0 before 1.4|1.4']],
  [hit('= 1.2'), ['1.2|']],
  [hit('all'), ['all versions|']],
  [hit('0', { lessThanOrEqual: '1.4', changes: [to('1.5', 'unaffected')] }), ['1.4 and earlier|1.5']],
  [
    hit('2.0', { lessThan: '3.0', changes: [to('2.6', 'affected'), to('2.5.2', 'unaffected')] }),
    ['2.0 before 2.5.2|2.5.2', '2.6 before 3.0|3.0'],
  ],
])('maps %j', (entry, rows) => {
  const { affected } = importRecords([recordOf([entry])], 100);
  expect(affected.map((row) => `${row.affected}|${row.fixed}`)).toEqual(rows);
});

test.each([
  ['a range from a patched build', [hit('2.0.0+security-01', { lessThan: '2.0.1' })], '2.0.0+security-01'],
  ['several models', [hit('0', { lessThan: 'R1 1.3.3, R2 1.1.0' })], 'R1 1.3.3, R2 1.1.0'],
  ['chips', [hit('AB1000'), hit('Radio 6200')], 'AB1000; Radio 6200'],
  ['commits', [hit('1234', { lessThan: '5678', versionType: 'git' })], 'commits 1234 before 5678'],
  ['unmarked commits', [hit('0', { lessThan: '1da177e4c3f4' })], '1da177e4c3f4'],
  ['free text', [hit('prior to 2.0')], 'prior to 2.0'],
  ['a JSON number', [hit('1.0', { lessThan: 1.1 })], '1.0 before unknown'],
  ['an empty range', [hit('2.0', { lessThan: '2.0' })], '2.0 before 2.0'],
  ['an unknown status', [hit('1.0', { lessThan: '2.0', status: 'unknown' })], 'before 2.0: unknown'],
  [
    'two lines with no start',
    ['1.7', '2.0'].map((lessThan) => hit('unspecified', { lessThan })),
    'before 1.7',
  ],
  ['an exception', [hit('1.5', { status: 'unaffected' }), hit('1.0', { lessThan: '2.0' })], '1.0 before 2.0'],
  [
    'backports',
    [hit('1.0', { lessThan: '3.0', changes: [to('1.9', 'unaffected'), to('2.4', 'unaffected')] })],
    'from 2.4',
  ],
])('keeps %s as flagged text that gives no answer', (_, versions, text) => {
  const imported = importRecords([recordOf(versions)], 100);
  expect(imported.affected).toEqual([
    { device: 'Widget', affected: expect.stringContaining(text), fixed: '' },
  ]);
  expect(imported.notes.join('\n')).toMatch(/^Widget: .*kept as text/m);
  for (const version of ['1.5', '2.0', '2.0.0+security-01', '9.0'])
    expect(verdict(imported, version)).toBe('unknown');
});

const below = (lessThan) => [hit('0', { lessThan })];

test.each([
  ['no stated start', [recordOf([hit('unspecified', { lessThan: '2.0' })])]],
  ['an unknown default', [recordOf(below('2.0'), { defaultStatus: 'unknown' })]],
  ['records that differ', [recordOf(below('2.0')), recordOf(below('2.5'), {}, 'CVE-2030-1001')]],
  [
    'another name',
    [recordOf(below('2.0')), recordOf(below('4.0'), { product: 'Widget Pro' }, 'CVE-2030-1001')],
  ],
  ['an ADP’s list', [record({ affected: [widget(below('2.0'))] }, [{ affected: [widget(below('4.0'))] }])]],
])('with %s, the range holds but nothing is called safe', (_, records) => {
  const imported = importRecords(records, 100);
  expect(['1.0', '3.0'].map((version) => verdict(imported, version))).toEqual(['affected', 'unknown']);
  expect(imported.notes.join('\n')).toContain('delete the "Other versions" row');
});

test('a default of "affected" calls nothing safe', () => {
  const rowsOf = (versions) => importRecords([recordOf(versions, { defaultStatus: 'affected' })], 100);
  expect(verdict(rowsOf([]), '9.0')).toBe('affected');
  expect(verdict(rowsOf(below('2.0')), '9.0')).toBe('unknown');
});

test('hundreds of versions take a few rows, and those that do not fit are never called safe', () => {
  const records = [
    recordOf([...below('1.0'), ...Array.from({ length: 600 }, (_, minor) => hit(`1.${minor}`))]),
  ];
  expect(importRecords(records, 256).affected.length).toBeLessThan(20);
  expect(verdict(importRecords(records, 256), '1.599')).toBe('affected');
  expect(verdict(importRecords(records, 16), '1.599')).toBe('unknown');
});

test('a version is called safe only if the record format’s own algorithm calls it unaffected in every record', () => {
  const name = (point) => `${1 + Math.floor(point / 4)}.${point % 4}.0`;
  const point = fc.nat(11);
  const status = fc.constantFrom('affected', 'affected', 'affected', 'unaffected', 'unaffected', 'unknown');
  const changes = fc.oneof(fc.constant([]), fc.array(fc.record({ at: point, status }), { maxLength: 2 }));
  const kind = fc.constantFrom('lessThan', 'lessThan', 'lessThanOrEqual', 'exact');
  const entry = fc.record({ from: point, length: fc.nat(6), kind, status, changes });
  const defaultStatus = fc.constantFrom('unaffected', 'unaffected', 'unaffected', 'affected', 'unknown');
  const product = fc.record({ entries: fc.array(entry, { minLength: 1, maxLength: 3 }), defaultStatus });

  const statusAt = (at, { entries, defaultStatus }) => {
    for (const { from, length, kind, status, changes } of entries) {
      if (kind === 'exact' && at === from) return status;
      if (kind === 'exact' || at < from || at > from + length - Number(kind === 'lessThan')) continue;
      return changes.toSorted((a, b) => a.at - b.at).findLast((change) => change.at <= at)?.status ?? status;
    }
    return defaultStatus;
  };
  const toJson = ({ from, length, kind, status, changes }) => ({
    version: name(from),
    status,
    ...(kind !== 'exact' && {
      [kind]: name(from + length),
      changes: changes.map((each) => to(name(each.at), each.status)),
    }),
  });
  let safe = 0;
  const property = fc.property(fc.array(product, { minLength: 1, maxLength: 2 }), (products) => {
    const records = products.map(({ entries, defaultStatus }, index) =>
      recordOf(entries.map(toJson), { defaultStatus }, `CVE-2030-100${index}`),
    );
    const imported = importRecords(records, 100);
    for (let at = 0; at < 20; at++) {
      if (verdict(imported, name(at)) !== 'not-affected') continue;
      safe++;
      for (const each of products) expect(statusAt(at, each)).toBe('unaffected');
    }
  });
  fc.assert(property, { seed: 5, numRuns: 2000 });
  expect(safe).toBeGreaterThan(200);
});
