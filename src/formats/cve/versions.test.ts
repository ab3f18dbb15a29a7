import fc from 'fast-check';
import { statusByRecord } from '../../../tests/support/cve-oracle';
import { record, widget } from '../../../tests/support/cve-record';
import { answers, drafted } from '../../../tests/support/draft';

const hit = (version, more = {}) => ({ version, status: 'affected', ...more });
const clear = (version, more = {}) => ({ version, status: 'unaffected', ...more });
const fixedAt = (...all) => all.map((at) => ({ at, status: 'unaffected' }));
const SAFE = { defaultStatus: 'unaffected' };
const draftOf = (versions, more = {}) => drafted(record({ affected: [widget(versions, more)] }));

test.each([
  [
    'no default',
    [hit('1.0', { lessThan: '1.4' })],
    {},
    { 0.9: '?', 1.2: '1.4', 1.4: 'safe', 1.9: 'safe', '2.0': '?' },
  ],
  [
    'no default, and an entry that clears the end',
    [hit('1.0', { lessThan: '1.4' }), clear('1.4')],
    {},
    { 1.2: '1.4', 1.4: 'safe', 2.1: '?' },
  ],
  [
    'a semver range from a build',
    [hit('1.4.2+security-01', { lessThan: '1.4.3', versionType: 'semver' })],
    SAFE,
    { '1.4.1': '?', '1.4.2': '1.4.3', '1.4.3': 'safe' },
  ],
  [
    'a default of unaffected',
    [hit('1.0', { lessThanOrEqual: '1.4' })],
    SAFE,
    { 0.9: 'safe', 1.4: 'affected', 1.5: 'safe' },
  ],
  ['only a default of affected', [], { defaultStatus: 'affected' }, { 0.1: 'affected', 9.9: 'affected' }],
  ['no affected version', [clear('All')], SAFE, { 1.1: '?' }],
  ['only its fix', [clear('9.1.0')], SAFE, { '9.0.4': '?' }],
  [
    'a build for an end',
    [hit('10.0.0', { lessThan: '10.0.17763.5696' })],
    {},
    {
      '10.0.17763.100': '10.0.17763.5696',
      '10.0.17763.5696': 'safe',
      '10.0.17763.7000': 'safe',
      '10.0.19045.1': '?',
    },
  ],
  [
    'a later affected version on the line of a fix',
    [hit('1.0', { lessThan: '1.2' }), hit('1.5')],
    {},
    { 1.3: 'safe', 1.5: 'affected', 1.6: '?' },
  ],
  [
    'an end that another range holds',
    [hit('0', { lessThan: '1.2' }), hit('0', { lessThan: '2.3' })],
    {},
    { 1.1: '2.3', 1.2: '2.3' },
  ],
  [
    'an update’s number beside a build',
    ['6.2.9200.25073', '1.001'].map((lessThan) => hit('6.2.0', { lessThan })),
    {},
    { '6.2.9200.25073': 'safe' },
  ],
  [
    'a hotfix for an end',
    [hit('4.1.0', { lessThan: '4.1.2-h18' })],
    {},
    { '4.1.2-h19': 'safe', '4.1.3': '?' },
  ],
  [
    'a default of affected, and only fixes',
    [clear('22.7R2.6'), clear('9.1R18.9')],
    { defaultStatus: 'affected' },
    { '9.1R18.8': '9.1R18.9', '9.1R18.9': 'safe', '22.7R2.5': '22.7R2.6', '22.7R2.7': 'safe', '22.8R1': '?' },
  ],
  [
    'a default of affected, and a fix in words',
    [clear('2022 SU6'), clear('2024 September Security Update')],
    { defaultStatus: 'affected' },
    { '2022 SU5': '2022 SU6', '2022 SU6': 'safe', 2024: '?' },
  ],
  [
    'several ranges that end where they start',
    ['8.1R12.5', '21.6R2.3', '8.1R11.4', '21.2R3'].map((version) => hit(version, { lessThan: version })),
    {},
    {
      '8.1R11.4': 'safe',
      '8.1R12.4': '8.1R12.5',
      '8.1R12.5': 'safe',
      '21.2R3': 'safe',
      '21.6R2.2': '21.6R2.3',
    },
  ],
  [
    'a sentence for a version',
    [hit('7.0.1-5035 and older versions')],
    {},
    { '7.0.1-5030': 'affected', '7.0.1-5036': '?' },
  ],
  [
    'a star and changes',
    [
      hit('2.0.0', {
        lessThan: '2.*',
        changes: [...fixedAt('2.6.3', '2.5.2'), { at: '2.6.0', status: 'affected' }],
      }),
    ],
    {},
    { '2.5.1': '2.5.2', '2.5.9': 'safe', '2.6.1': '2.6.3', '2.9.0': 'safe', '3.0.0': '?' },
  ],
  [
    'an end of 2.x',
    [hit('1.0', { lessThan: '2.x' })],
    SAFE,
    { 1.5: 'affected', 2.9: 'affected', 3.1: 'safe' },
  ],
  [
    'hotfixes',
    [hit('4.1.0', { lessThan: '4.1.6-h1', changes: fixedAt('4.1.2-h18', '4.1.6-h1') })],
    SAFE,
    { '4.1.2': '4.1.2-h18', '4.1.2-h19': 'safe', '4.1.3': '4.1.6-h1', '4.1.6': '4.1.6-h1', '4.1.7': 'safe' },
  ],
  [
    'hotfixes past the end',
    [hit('4.1.0', { lessThan: '4.1.2-h18', changes: fixedAt('4.1.2-h18', '4.1.6-h1') })],
    SAFE,
    { '4.1.3': '4.1.6-h1', '4.1.7': 'safe' },
  ],
  [
    'two fixes in a row',
    [hit('1.0', { lessThan: '3.0', changes: fixedAt('1.9', '2.4') })],
    SAFE,
    { 1.5: '1.9', '1.10': 'safe', 2.1: '?', 2.5: 'safe' },
  ],
  [
    'a fix past the end',
    [hit('n/a', { lessThanOrEqual: '<= 1.4', changes: fixedAt('1.5') })],
    SAFE,
    { 1.4: '1.5' },
  ],
  [
    'stable lines under a default of affected, beside commits',
    [
      hit('1da177e4c3f4', { lessThan: 'ecf2b43018da', versionType: 'git' }),
      clear('0', { lessThan: '2.6' }),
      clear('5.4.286', { lessThanOrEqual: '5.4.*' }),
      clear('6.13', { lessThanOrEqual: '*' }),
    ],
    { defaultStatus: 'affected' },
    { 2.4: 'safe', '5.4.1': '5.4.286', '5.4.300': 'safe', '5.5.0': '6.13', '6.14.2': 'safe' },
  ],
  [
    'a range of unknown status',
    [hit('8.5', { lessThan: '8.7' }), hit('3', { lessThan: '8.5', status: 'unknown' })],
    SAFE,
    { 2.1: 'safe', 7.1: '?', 8.6: '8.7', 9.1: 'safe' },
  ],
  ['ranges in signs', [hit('>= 1.0, < 1.4'), hit('= 2.2')], {}, { 1.3: '1.4', 2.2: 'affected', 2.3: '?' }],
  [
    'ranges that start at patched builds',
    [hit('1.4.2+security-01', { lessThan: '1.4.3' }), hit('2.0.0+security-01', { lessThan: '2.0.1' })],
    SAFE,
    { '1.3.0': '?', '1.4.2': '?', '1.4.3': 'safe', '2.0.0': '?', '2.0.1': 'safe' },
  ],
  [
    'ranges of one version',
    ['20.18.1', '22.13.0'].map((version) => hit(version, { lessThanOrEqual: version })),
    SAFE,
    { '20.17.0': '?', '20.18.1': 'affected', '20.18.2': 'safe', '22.1.0': '?', '22.13.1': 'safe' },
  ],
  [
    'a list of fixes for an end',
    [hit('24.2', { lessThan: '24.2R1-S2, 24.2R2' })],
    SAFE,
    { '24.2R1': '24.2R1-S2', '24.2R1-S3': 'safe', '24.2R2': 'safe' },
  ],
  ['changes and no end', [hit('1.0', { changes: fixedAt('1.5') })], SAFE, { 1.2: '1.5', 1.6: 'safe' }],
  ['a list of starts', [hit('>= 8.0.0'), clear('>= 8.5.4')], {}, { '8.5.3': '8.5.4', '8.6.0': 'safe' }],
  ['a range that ends where it starts', [hit('5.2', { lessThan: '5.2' })], SAFE, { 5.1: '5.2' }],
  [
    'two ends on one line',
    ['1.2.3', '1.2.9'].map((lessThan) => hit('n/a', { lessThan })),
    SAFE,
    { '1.2.3': '1.2.9' },
  ],
  [
    'two lines with no start',
    ['13.6', '12.7'].map((lessThan) => hit('unspecified', { lessThan })),
    SAFE,
    { 12.6: '12.7', 12.7: 'safe', 13.1: '13.6', 14.1: 'safe' },
  ],
  [
    'builds of a release',
    [hit('14.1', { lessThan: '43.56', versionType: 'patch' })],
    SAFE,
    { '14.1-29.72': '14.1-43.56', '13.0-92.31': '?' },
  ],
  [
    'the first pre-release',
    [hit('1.22.0-0', { lessThan: '1.22.4', versionType: 'semver' })],
    SAFE,
    { '1.22.0': '1.22.4' },
  ],
  [
    'a package',
    [hit('1.0.0-1', { lessThan: '1.0.1', versionType: 'semver' })],
    { ...SAFE, packageURL: 'pkg:npm/widget' },
    { '1.0.0': '1.0.1', '1.0.0-0': 'safe' },
  ],
  [
    'an RPM',
    [clear('0:8.7p1-38.el9_4.1', { lessThan: '*', versionType: 'rpm' })],
    { defaultStatus: 'affected', packageName: 'widget' },
    { '8.7p1-34.el9': '0:8.7p1-38.el9_4.1', '8.7p1-43.el9': 'safe' },
  ],
])('follows a record with %s', (_, versions, more, expected) => {
  expect(answers(draftOf(versions, more), expected)).toEqual(expected);
});

test.each([
  ['a list of words', hit('0', { lessThan: 'Home 1.3.3, Pro 1.1.0' }), 'Home 1.3.3, Pro 1.1.0'],
  ['a chip', hit('AB1000'), 'AB1000'],
  ['commits', hit('1234', { lessThan: '5678', versionType: 'git' }), 'commits 1234 before 5678'],
  ['unmarked commits', hit('0', { lessThan: '1da177e4c3f4' }), '1da177e4c3f4'],
  ['a JSON number', hit('1.0', { lessThan: 1.1 }), '1.0 before ?'],
  ['a backward range', hit('2.0', { lessThan: '1.0' }), '2.0 before 1.0'],
  ['an order that needs a purl', hit('2.0.0-p1', { lessThan: '2.1.0', versionType: 'semver' }), '2.0.0-p1'],
])('keeps %s as marked text that calls nothing safe', (_, entry, text) => {
  const { affected, notes, ask } = draftOf([entry], SAFE);
  expect(affected).toMatchObject([{ status: 'unread', affected: expect.stringContaining(text) }]);
  expect(notes).toMatch(/^Widget: .*\(unconfirmed\)/m);
  for (const version of ['1.5', '2.0', '9.0']) expect(ask(version).kind).toBe('unknown');
});

test('versions that differ by platform carry their condition', () => {
  const on = (platform, lessThan) => widget([hit('1.0', { lessThan })], { ...SAFE, platforms: [platform] });
  const { ask } = drafted(record({ affected: [on('macOS', '1.2'), on('Windows', '1.6')] }));
  expect(ask('1.4')).toMatchObject({ kind: 'affected', moveTo: '1.6', conditions: ['it runs on Windows'] });
  expect(ask('1.7').kind).toBe('not-affected');
});

test('what another provider calls affected is not called safe', () => {
  const below = (lessThan) => ({ affected: [widget([hit('0', { lessThan })], SAFE)] });
  const expected = { 1.1: 'affected', 3.1: '?', 4.1: 'safe' };
  expect(answers(drafted(record(below('2.0'), [below('4.0')])), expected)).toEqual(expected);
});

test('300 ranges and 900 single versions all keep their answers', () => {
  const ranges = Array.from({ length: 300 }, (_, minor) => hit(`1.${minor}.0`, { lessThan: `1.${minor}.5` }));
  const singles = Array.from({ length: 900 }, (_, patch) => hit(`2.0.${2 * patch}`));
  const expected = {
    '1.0.1': '1.0.5',
    '1.299.4': '1.299.5',
    '1.150.6': 'safe',
    '2.0.1798': 'affected',
    '2.0.7': 'safe',
  };
  expect(answers(draftOf([...ranges, ...singles], SAFE), expected)).toEqual(expected);
});

test.each([[{}], [{ packageURL: 'pkg:npm/widget' }]])(
  'any record gets the schema’s own answers (%j)',
  (more) => {
    const versions = Array.from(
      { length: 36 },
      (_, at) => `${1 + Math.floor(at / 9)}.${Math.floor(at / 3) % 3}.${at % 3}`,
    );
    const status = fc.constantFrom('affected', 'affected', 'unaffected', 'unknown');
    const entry = fc
      .record({
        points: fc.uniqueArray(fc.nat(30), { minLength: 2, maxLength: 4 }),
        statuses: fc.tuple(status, status, status),
        key: fc.constantFrom('lessThan', 'lessThan', 'lessThanOrEqual', null),
        star: fc.constantFrom(null, null, null, 0, 1, 2),
        isFromZero: fc.constantFrom(false, false, false, true),
      })
      .map(({ points, statuses, key, star, isFromZero }) => {
        const [version, ...rest] = points.sort((a, b) => a - b).map((at) => versions[at]);
        const end = rest.pop();
        if (!key) return { version, status: statuses[0] };
        const changes = rest.map((at, index) => ({ at, status: statuses[index + 1] })).reverse();
        const bound = star === null ? end : [...end.split('.').slice(0, star), '*'].join('.');
        return { version: isFromZero ? '0' : version, status: statuses[0], [key]: bound, changes };
      });
    const product = fc.record({
      versions: fc.array(entry, { minLength: 1, maxLength: 4 }),
      defaultStatus: fc.constantFrom('unaffected', 'unaffected', 'affected', 'unknown', undefined),
    });
    const count = { unaffected: 0, safe: 0 };
    const property = fc.property(product, (item) => {
      const listsOnlyFixes = item.versions.every(
        ({ status, changes }) => status === 'unaffected' && !changes,
      );
      fc.pre(!listsOnlyFixes && versions.some((version) => statusByRecord(item, version) === 'affected'));
      const { ask } = draftOf(item.versions, { ...more, defaultStatus: item.defaultStatus });
      const given = item.versions.flatMap(({ version, lessThan, changes = [] }) => [
        version,
        lessThan,
        ...changes.map(({ at }) => at),
      ]);
      // The one departure: where no entry holds a version and there is no default, a fix holds for the rest of its line.
      const hasFix = (version) =>
        statusByRecord({ ...item, defaultStatus: 'silent' }, version) === 'silent' &&
        given.some(
          (fix) =>
            fix?.startsWith(version.slice(0, 4)) &&
            fix <= version &&
            statusByRecord(item, fix) !== 'affected',
        );
      for (const version of versions) {
        const [expected, { kind, moveTo }] = [statusByRecord(item, version), ask(version)];
        expect([version, kind === 'affected']).toEqual([version, expected === 'affected']);
        if (expected === 'unknown' && !hasFix(version)) expect([version, kind]).toEqual([version, 'unknown']);
        if (moveTo) expect([moveTo, ask(moveTo).kind]).toEqual([moveTo, 'not-affected']);
        if (expected === 'unaffected') count.unaffected++;
        if (expected === 'unaffected' && kind === 'not-affected') count.safe++;
      }
    });
    fc.assert(property, { seed: 5, numRuns: 150 });
    // Only the stretch between two fixes in a row is left open.
    expect(count.safe / count.unaffected).toBeGreaterThan(0.98);
  },
);
