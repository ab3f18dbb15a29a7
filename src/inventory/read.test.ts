import { describe, expect, test } from '@jest/globals';
import fc from 'fast-check';
import { UnreadableInventory } from './inventory';
import { readInventory } from './read';

const KNOWN = ['gate', 'server 2012', 'server 2012, 2nd edition', 'desk 8.1', 'java'];
const isKnown = (name) => KNOWN.includes(name.toLowerCase());
const read = (input, name = '') => readInventory(Buffer.from(input), name, isKnown);
const items = (input, name) => read(input, name).items.map(({ label, version }) => `${label}|${version}`);
const unread = (input) => read(input).unread.map(({ place }) => place);
const json = (value) => items(JSON.stringify(value));

describe('lines', () => {
  test.each([
    ['Gate 4.10', 'Gate|4.10'],
    ['- Gate: version 4.10 # edge', 'Gate|4.10'],
    ['2. Gate (v4.10)', 'Gate|v4.10'],
    ['Gate\u00a04.10 30 Jan 2024', 'Gate|4.10 30 Jan 2024'],
    ['Gate Agent 0.4', 'Gate Agent|0.4'],
    ['Gate', 'Gate|'],
    ['Server 2012', 'Server 2012|'],
    ['Server 2012 6.2.9200', 'Server 2012|6.2.9200'],
    ['Server 2012 R2 6.3.9600', 'Server 2012 R2|6.3.9600'],
    ['Server 2012, 2nd edition 6.4', 'Server 2012, 2nd edition|6.4'],
    ['Desk 8.1 6.3.9600', 'Desk 8.1|6.3.9600'],
    ['Java 8 Update 451', 'Java|8 Update 451'],
    ['@acme/kit@1.0.0-rc.1', '@acme/kit|1.0.0-rc.1'],
    ['gate/1.21.1', 'gate|1.21.1'],
    ['gate-libs-3.0.7-27.el9', 'gate-libs|3.0.7-27.el9'],
    ['"Gate, large",4.10', 'Gate, large|4.10'],
    ['edge-1\tGate\t4.10', 'Gate|4.10'],
    ['pkg:deb/debian/gate@1%3A2.0%2Bdfsg?arch=all', 'pkg:deb/debian/gate@1%3A2.0%2Bdfsg?arch=all|1:2.0+dfsg'],
    ['pkg:npm/@acme/kit', 'pkg:npm/@acme/kit|'],
    ['pkg:npm/kit, 1.0.0', 'pkg:npm/kit|1.0.0'],
  ])('%s', (line, item) => expect(items(line)).toEqual([item]));

  test('lists what it cannot read by number', () => {
    const text = '# Ours\nGate 1.0\n\nthe old box\npkg:npm\nGate,10.0.0.1,4.2\nGate 1.0';
    expect(unread(text)).toEqual(['Line 4', 'Line 5', 'Line 6']);
    expect(read(text).items.map(({ line }) => line)).toEqual([2, 7]);
  });

  test('drops no line of any text', () => {
    const piece = fc.constantFrom(...'Gate kit 1.0 v2 , ; \t " @ == pkg: npm/ / ( [ é'.split(' '), ' ');
    const line = fc.array(piece, { maxLength: 6 }).map((pieces) => `a${pieces.join('')}`);
    const property = fc.property(fc.array(line, { minLength: 1 }), (lines) => {
      const found = read(lines.join('\n'));
      const places = [
        ...found.items.map(({ line }) => `Line ${line}`),
        ...found.unread.map(({ place }) => place),
      ];
      expect(new Set(places).size).toBe(lines.length);
    });
    fc.assert(property, { seed: 1, numRuns: 300 });
  });
});

describe('tables', () => {
  const CLEAN = 'Product,Version\nGate,4.10\nCafé,2\n';
  test.each([
    ['clean', CLEAN],
    ['semicolons and CRLF', 'sep=;\r\nProduct;Version\r\nGate;4.10\r\n;\r\nCafé;2'],
    ['UTF-16 tabs', Buffer.from(`\ufeff${CLEAN.replaceAll(',', '\t')}`, 'utf16le')],
    ['a title', `\ufeffOur software, 2030\n\n${CLEAN}`],
    ['cells kept as text', 'Product,Version\n"Gate","=""4.10"""\nCafé,\'2'],
    ['spaces before quotes', 'Product, Version\n "Gate", "4.10"\nCafé , 2'],
    ['other columns', 'Name,Latest version,Installed Version,Software\na,9,4.10,Gate\nb,9,2,Café'],
    ['a repeated header', 'Product,Version\nGate,4.10\nProduct,Version\nCafé,2'],
    ['Markdown', '| Product | Version |\n| --- | --- |\n| Gate | 4.10 |\n| Café | 2 |'],
    ['a fence', `\`\`\`csv\n${CLEAN}\`\`\``],
    ['no header', 'Gate;4.10\nCafé;2'],
  ])('%s', (_, input) => expect(items(input)).toEqual(['Gate|4.10', 'Café|2']));

  test('counts lines through a cell that has several', () => {
    expect(unread('Product,Version,Note\nGate,1,"a\nb"\n,2,\nGate,4,10,x')).toEqual(['Line 4', 'Line 5']);
  });

  test('a row whose product starts with # is no comment', () => {
    expect(items('Host,Product,Version\n#1,Gate,')).toEqual(['Gate|']);
  });

  test('names a line that another encoding has garbled', () => {
    expect(read(Buffer.from(CLEAN, 'latin1')).unread).toMatchObject([
      { place: 'Line 3', problem: expect.stringContaining('CSV UTF-8') },
    ]);
  });
});

test('requirements.txt', () => {
  const text = `--index-url https://packages.example
Web_Kit[tls]==4.2.1 ; python_version >= "3.9" \\
    --hash=sha256:00ff
    # via app
loose >= 1, < 2
series==1.*
bare
-r more.txt`;
  expect(items(text)).toEqual(['Web_Kit|4.2.1', 'loose|>= 1, < 2', 'series|==1.*', 'bare|']);
  expect(read(text).items[0].purl).toBe('pkg:pypi/Web_Kit');
  expect(unread(text)).toEqual(['Line 8']);
  expect(items('bare', 'requirements-dev.txt')).toEqual(['bare|']);
});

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
  expect(json({ lockfileVersion: 3, packages })).toEqual(expected);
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
  const expected = ['a|1.2', 'b|', 'pkg:generic/c@1.1l|1.1', 'pkg:generic/c@1.1l|1.1l'];
  expect(json({ spdxVersion: 'SPDX-2.3', packages })).toEqual(expected);
  expect(json({ '@graph': [{ type: 'software_Package', name: 'a', software_packageVersion: '1' }] })).toEqual(
    ['a|1'],
  );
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
  ['two version columns', 'Product,Version,version\nA,1,2', /Both "Version" and "version"/],
  ['over 20 MB', Buffer.alloc(20 * 2 ** 20 + 1), /limit of 20 MB/],
  ['over 50,000 lines', 'a 1\n'.repeat(50_001), /limit of 50,000/],
  ['over 50,000 rows', `Name,Version\n${'a,1\n'.repeat(50_001)}`, /limit of 50,000/],
  ['over 50,000 components', JSON.stringify({ components: Array(50_001).fill({}) }), /limit of 50,000/],
])('refuses %s', (_, input, message) => {
  expect(() => read(input)).toThrow(UnreadableInventory);
  expect(() => read(input)).toThrow(message);
});

test('reads exactly 50,000 items', () => expect(items('pkg:npm/a@1\n'.repeat(50_000))).toHaveLength(50_000));
