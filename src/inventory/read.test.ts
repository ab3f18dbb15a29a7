import { read } from '../../tests/support/inventory';
import { UnreadableInventory } from './inventory';

const items = (input) =>
  read(input).items.map(({ label, version, otherVersions = [] }) =>
    [label, version, ...otherVersions].join('|'),
  );
const json = (value) => items(JSON.stringify(value));

test('package-lock.json, old and new', () => {
  const expected = ['a|1.0.0', 'real|3.0.0', '@s/b|2.0.0'];
  const packages = {
    '': { name: 'app', version: '0.1.0' },
    'node_modules/a': { version: '1.0.0' },
    'node_modules/nick': { name: 'real', version: '3.0.0' },
    'node_modules/a/node_modules/@s/b': { version: '2.0.0' },
    'node_modules/nick/node_modules/a': { version: '1.0.0' },
    'node_modules/own': { link: true },
  };
  const dependencies = {
    a: { version: '1.0.0', dependencies: { '@s/b': { version: '2.0.0' } } },
    nick: { version: 'npm:real@3.0.0' },
  };
  expect(json({ lockfileVersion: 3, packages })).toEqual([...expected, 'a|1.0.0']);
  expect(json({ lockfileVersion: 1, dependencies })).toEqual(expected);
});

test('CycloneDX gives nested components and its subject, but not tools or ancestors', () => {
  const inner = { name: 'in', purl: 'pkg:cargo/in@0.1.0' };
  const fromJson = json({
    bomFormat: 'CycloneDX',
    metadata: { component: { name: 'app', version: '1' }, tools: { components: [{ name: 'tool' }] } },
    components: [
      { name: 'R&D', version: '2', components: [inner], pedigree: { ancestors: [{ name: 'old' }] } },
    ],
  });
  const fromXml = items(`<?xml version="1.0"?><c:bom xmlns:c="http://cyclonedx.org/schema/bom/1.6">
    <metadata><tools><components><component><name>tool</name></component></components></tools>
      <component><name>app</name><version>1</version></component></metadata>
    <components><component><supplier><name>Acme</name></supplier><name>R&amp;D</name><version><![CDATA[2]]></version>
      <pedigree><ancestors><component><name>old</name></component></ancestors></pedigree>
      <components><component><name>in</name><purl>pkg:cargo/in@0.1.0</purl></component></components>
    </component></components></c:bom>`);
  for (const found of [fromJson, fromXml])
    expect(found.sort()).toEqual(['R&D|2', 'app|1', 'pkg:cargo/in@0.1.0|0.1.0']);
});

test('SPDX takes a version from wherever it is, and both when two disagree', () => {
  const refs = (referenceLocator) => ({ externalRefs: [{ referenceLocator }] });
  const packages = [
    { name: 'a', ...refs('cpe:2.3:a:acme:a:1.2:*:*:*:*:*:*:*') },
    { name: 'b', versionInfo: 'NOASSERTION' },
    { name: 'c', versionInfo: '1.1', ...refs('pkg:generic/c@1.1l') },
  ];
  const expected = ['a|1.2', 'b|', 'pkg:generic/c@1.1l|1.1|1.1l'];
  expect(json({ spdxVersion: 'SPDX-2.3', packages })).toEqual(expected);
  expect(json({ '@graph': [{ type: 'software_Package', name: 'a', software_packageVersion: '1' }] })).toEqual(
    ['a|1'],
  );
});

test('SPDX 3 may give a purl among its external identifiers', () => {
  const externalIdentifier = [{ externalIdentifierType: 'packageUrl', identifier: 'pkg:npm/a@1.0.0' }];
  expect(json({ '@graph': [{ type: 'software_Package', name: 'A', externalIdentifier }] })).toEqual([
    'pkg:npm/a@1.0.0|1.0.0',
  ]);
});

test.each([
  ['cut JSON', '{"bomFormat": "Cyc', /JSON is broken/],
  ['JSON after a log line', 'Done.\n{"bomFormat": "CycloneDX"}', /JSON is broken/],
  ['nothing', ' \n', /empty/],
  ['cut XML', '<bom>\n<components>', /XML is broken at line 2/],
  ['entities', '<!DOCTYPE bom [<!ENTITY a "b">]><bom>&a;</bom>', /undefined entity/],
  ['other XML', '<?xml version="1.0"?><project/>', /not CycloneDX/],
  ['package.json', '{"dependencies": {"a": "^1"}}', /package-lock\.json/],
  ['a workbook', 'PK\x03\x04\0\0', /save it as CSV/],
  ['yarn.lock', '# yarn lockfile v1\na@^1.0.0:', /kind of lock file/],
  ['an open quote', 'Product,Version\nA,1\n"B,2\nC,3', /line 3/],
  ['over 20 MB', Buffer.alloc(20 * 2 ** 20 + 1), /limit of 20 MB/],
  ['over 50,000 lines', 'a 1\n'.repeat(50_001), /limit of 50,000/],
  ['over 50,000 rows', `Name,Version\n${'a,1\n'.repeat(50_001)}`, /limit of 50,000/],
  ['over 50,000 components', JSON.stringify({ components: Array(50_001).fill({}) }), /limit of 50,000/],
])('refuses %s', (_, input, message) => {
  expect(() => read(input)).toThrow(UnreadableInventory);
  expect(() => read(input)).toThrow(message);
});

test('reads exactly 50,000 items', () => expect(items('pkg:npm/a@1\n'.repeat(50_000))).toHaveLength(50_000));
