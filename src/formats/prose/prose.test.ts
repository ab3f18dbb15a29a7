import { record, widget } from '../../../tests/support/cve-record';
import { answers, drafted } from '../../../tests/support/draft';

const SAFE = { defaultStatus: 'unaffected' };
const through = (version, lessThanOrEqual) => ({ version, lessThanOrEqual, status: 'affected' });
const before = (version, lessThan) => ({ version, lessThan, status: 'affected' });
const text = (value) => [{ lang: 'en', value }];
const TWO_LINES = [before('1.2.0', '1.2.3'), before('2.0.0', '2.0.5')];
const described = (description, versions = TWO_LINES, more = {}) =>
  drafted(record({ descriptions: text(description), affected: [widget(versions, SAFE)], ...more }));

test.each([
  ['Widget is vulnerable in all versions up to, and including, 2.0.7.', '2.0.7'],
  ['Widget 2.0.7 and earlier runs commands.', '2.0.5'],
  ['This issue affects Widget: from n/a through 2.0.7.', '2.0.6'],
  ['Widget <= 2.0.7 runs commands.', '2.0.7'],
  ['Versions prior to v2.1.0 are affected.', '2.0.9'],
  ['A flaw in the Acme Widget Plugin before 2.1 runs commands.', '2.0.9'],
  ['Supported versions that are affected are 2.0.0-2.0.9.', '2.0.8'],
  ['Widget 2.0.0 - 2.0.9 runs commands.', '2.0.8'],
  ['Widget between 2.0.0 and 2.0.9 runs commands.', '2.0.8'],
  ['Widget 1.2.0 through 1.2.2, 1.4 all versions and 2.0.0 through 2.0.4 run commands.', '1.4.9'],
  ['All versions of Widget 1.4 run commands.', '1.4.9'],
  ['Widget 1.4.x runs commands.', '1.4.9'],
  ['Widget versions 1.2.1, 1.5.0 and 2.0.1 run commands.', '1.5.0'],
  ['Widget 1.0.0 and later runs commands.', '1.1.0'],
  ['The update service in Widget 2.0.0 to 2.0.5 runs commands.', '2.0.5'],
  ['Widget 2.0.0 through 2.0.4 and Widget Cloud 2.0.0 through 2.0.8 run commands.', '2.0.7'],
  ['Widget 2 before 2.0.9 runs commands.', '2.0.7'],
  ['Widget 3.0.0 runs commands.', '3.0.0'],
  ['Widget before 1.2.3 and 2.0.5 runs commands.', '1.1.0'],
  ['Widget runs commands. This affects all versions.', '3.0.0'],
  ['Widget runs commands in version 2.0.7\nand earlier.', '2.0.6'],
  ['Widget through 2.0.7 runs commands, but Gadget is not affected.', '2.0.6'],
  ['Widget before 2.0.9 runs commands because of an incomplete fix.', '2.0.6'],
  ['Widget runs commands. Upgrade to 2.0.9.', '2.0.7'],
])('"%s" puts %s in doubt, and the box says so first', (description, version) => {
  const { ask, notes } = described(description);
  expect([ask(version).kind, ask('2.0.1').kind]).toEqual(['unknown', 'affected']);
  expect(notes).toMatch(/^(?:Acme )?Widget: The record contradicts itself/);
});

test.each([
  'Widget 1.2.0 through 1.2.2 and 2.0.0 through 2.0.4 run commands.',
  'Widget 1.2.x before 1.2.3 and 2.0.x before 2.0.5 run commands.',
  'This affects all versions from 1.2 prior to 1.2.3, and all versions starting from 2.0 before 2.0.5.',
  'This issue affects Widget: from 1.2.0 before 1.2.3, from 2.0.0 before 2.0.5.',
  'Starting in version 2.0.0 and prior to version 2.0.5, Widget runs commands. Version 2.0.5 contains a patch.',
  'Widget >= 2.0.0, < 2.0.5 runs commands.',
  'Widget 2.0 versions prior to 2.0.5 run commands.',
  'Widget reads up to 4096 bytes over TLS 1.3 (CVE-2030-1001). CVSS 3.1 Base Score 9.8.',
  'Widget runs commands. Versions before 1.2.0 are not affected.',
  'The flaw was introduced in 1.2.0. It is fixed in Widget 1.2.3 and 2.0.5.',
  'Users should upgrade from 2.0.4 to 2.0.5.',
])('"%s" agrees with its ranges', (description) => {
  const draft = described(description);
  const expected = { '1.1.0': 'safe', '1.2.1': '1.2.3', '1.2.3': 'safe', '2.0.5': 'safe', '3.0.0': 'safe' };
  expect(answers(draft, expected)).toEqual(expected);
  expect(draft.notes).not.toMatch(/contradicts/);
});

test.each([
  [
    'Please upgrade to Widget version 2.1.4 or above \nPlease upgrade to Widget Pro version 3.0.1 or above',
    '2.1.4',
  ],
  ['Upgrade to Acme Widget 1.9.9 or 2.1.4.', '2.1.4'],
  ['This issue is fixed in Widget 1.9.9, Widget 2.1.4, and all later versions.', '2.1.4'],
  ['Update the plugin to the latest available version (at least 2.1.4).', '2.1.4'],
  [
    'These releases have been updated to resolve this issue: 1.9.9, 2.1.4, and all subsequent releases.',
    '2.1.4',
  ],
  ['Widget 2.1: upgrade to v2.1.4.', '2.1.4'],
  ['Please upgrade to Widget Pro version 2.1.4 or above', 'affected'],
  ['Please upgrade to Gadget version 2.1.4 or above', 'affected'],
  ['This is not fixed in 2.1.4.', 'affected'],
  ['Do not upgrade to 2.1.4.', 'affected'],
  ['Upgrade to 2.1.3.', 'affected'],
])('the solution "%s" gives %s', (solution, answer) => {
  const draft = described('Widget runs commands.', [through('2.1.0', '2.1.3')], {
    solutions: text(solution),
  });
  expect(answers(draft, { '2.1.1': answer })).toEqual({ '2.1.1': answer });
});

test('each product takes only what is said of it, and "and below" is said of one line', () => {
  const draft = drafted(
    record({
      descriptions: text(
        'A flaw in Widget 7.4.2 and below, 7.2.4 and below and Widget Proxy 7.4.0, 7.2 all versions.',
      ),
      solutions: text(
        'Upgrade to Widget Proxy 7.4.1 or above\nUpgrade to Widget 7.4.3\nUpgrade to Widget 7.2.5',
      ),
      affected: [
        widget([through('7.4.0', '7.4.2'), through('7.2.0', '7.2.4')], SAFE),
        widget([through('7.4.0', '7.4.0'), through('7.2.0', '7.2.8')], { ...SAFE, product: 'Widget Proxy' }),
      ],
    }),
  );
  const own = { '7.0.1': '?', '7.2.1': '7.2.5', '7.2.5': 'safe', '7.4.1': '7.4.3', '7.4.3': 'safe' };
  const proxy = { '7.2.8': '7.4.1', '7.2.9': '?', '7.4.1': 'safe' };
  expect([answers(draft, own), answers(draft, proxy, 'Widget Proxy')]).toEqual([own, proxy]);
});

test('a range after an unlisted name does not outweigh the fix that is named for the product', () => {
  const description =
    'A flaw in Widget 7.0.0 through 7.0.12, Widget Cloud 7.2.1 through 7.2.7, 7.0.1 through 7.0.13.';
  const draft = described(description, [through('7.0.0', '7.0.12')], {
    solutions: text('Upgrade to Widget 7.0.13'),
  });
  const expected = { '7.0.1': '7.0.13', '7.0.13': 'safe', '7.2.3': '?' };
  expect(answers(draft, expected)).toEqual(expected);
});

test('a description in the ranges’ own branch numbering costs no fix', () => {
  const draft = described(
    'This affects Widget: * All versions before 21.2R3-S8, * from 21.4 before 21.4R3-S7, * 22.2 versions prior to 22.2R3.',
    [before('0', '21.2R3-S8'), before('21.4', '21.4R3-S7'), before('22.2', '22.2R3')],
  );
  const expected = { '21.2R3-S8': 'safe', '21.4R1': '21.4R3-S7', '21.4R3-S7': 'safe', '22.2R3': 'safe' };
  expect(answers(draft, expected)).toEqual(expected);
  expect(draft.notes).not.toMatch(/contradicts/);
});

test('a record that lists only its fix takes the affected versions from its description', () => {
  const draft = described('Widget prior to 9.1.0 leaks hashes.', [
    { version: '9.1.0', status: 'unaffected' },
  ]);
  const expected = { '9.0.4': '9.1.0', '9.1.0': 'safe' };
  expect(answers(draft, expected)).toEqual(expected);
});

test('"affected: none" is only for a product that stands beside the affected one', () => {
  const none = (product) => widget([{ version: 'All', status: 'unaffected' }], { ...SAFE, product });
  const { ask } = drafted(
    record({ affected: [none('Widget'), none('Cloud'), widget(TWO_LINES, { product: 'Gadget' })] }),
  );
  expect([ask('1.0', 'Widget').kind, ask('1.0', 'Cloud').kind]).toEqual(['unknown', 'not-affected']);
});

describe('other lists of versions', () => {
  const cpeApplicability = (product) => [
    {
      nodes: [
        {
          cpeMatch: [
            {
              vulnerable: true,
              criteria: `cpe:2.3:a:acme:${product}:*:*:*:*:*:*:*:*`,
              versionStartIncluding: '3.0',
              versionEndExcluding: '3.4',
            },
          ],
        },
      ],
    },
  ];

  test('a range that only cpeApplicability gives is read', () => {
    const draft = drafted(record({ affected: [widget([])], cpeApplicability: cpeApplicability('widget') }));
    expect(answers(draft, { 3.1: '', 3.4: '' })).toEqual({ 3.1: '3.4', 3.4: 'safe' });
    expect(draft.products[0].cpe).toBe('cpe:2.3:a:acme:widget:*:*:*:*:*:*:*:*');
  });

  test('one that goes further than the ranges is in doubt, whatever it calls the vendor’s only product', () => {
    const { ask, notes } = described('A flaw.', TWO_LINES, {
      cpeApplicability: cpeApplicability('widget_suite'),
    });
    expect(ask('3.1').kind).toBe('unknown');
    expect(notes).toMatch(/^Widget: The record contradicts itself. By its "cpeApplicability".*>= 3.0, < 3.4/);
  });

  test('a vague name that repeats one product’s range gives no other product that range', () => {
    const affected = [
      widget([before('3.0', '3.4')], { product: 'Widget 2016' }),
      widget([before('3.0', 'https://acme.example/releases')], { product: 'Widget 2019' }),
    ];
    const { ask } = drafted(record({ affected, cpeApplicability: cpeApplicability('widget') }));
    expect([ask('3.1', 'Widget 2016').kind, ask('3.1', 'Widget 2019').kind]).toEqual(['affected', 'unknown']);
  });

  test('another vendor’s product is named in the box', () => {
    const affected = [widget([before('5.0', '5.2')], { vendor: 'zenith', product: 'box' })];
    expect(drafted(record({}, [{ affected }])).notes).toContain('have no row: zenith box 5.0 before 5.2.');
  });
});
