import { record, widget } from '../../../tests/support/cve-record';
import { drafted, draftedBeside } from '../../../tests/support/draft';

const RANGE = [{ version: '1.0', lessThan: '1.4', status: 'affected' }];
const of = (more, cna = {}, cveId = 'CVE-2030-1000') =>
  record({ affected: [widget(RANGE, more)], ...cna }, [], { cveId });
const rhel = (product, versions) => ({
  vendor: 'Red Hat',
  product,
  packageName: 'pcp',
  defaultStatus: 'affected',
  versions,
});
const fixedIn = (version) => [{ version, lessThan: '*', status: 'unaffected', versionType: 'rpm' }];

test.each([
  [
    { vendor: 'NetScaler', product: 'ADC' },
    { name: 'NetScaler ADC', aliases: ['ADC'] },
  ],
  [
    { product: 'Handy Forms', packageName: 'hf-lite' },
    { name: 'Handy Forms', aliases: ['Acme Handy Forms', 'hf-lite'] },
  ],
  [
    { vendor: 'Acme Systems, Inc.', product: 'Acme Secure Box (SB)' },
    { vendor: 'Acme Systems', aliases: ['Acme Secure Box', 'Acme Systems SB'] },
  ],
  [
    { cpes: ['cpe:2.3:o:zenith:os:1:*', 'cpe:2.3:a:acme:widget:1.4:*:*:*:*:*:x64:*'] },
    { cpe: 'cpe:2.3:a:acme:widget:*:*:*:*:*:*:*:*' },
  ],
  [{ packageName: 'widget', collectionURL: 'https://pypi.example/' }, { purl: 'pkg:pypi/widget' }],
])('proposes an entry for %j', (item, entry) => {
  expect(drafted(of(item)).products).toMatchObject([entry]);
});

test.each([
  ['its name, however it is spelt', 'name: Edge 2', { product: 'edge_2' }],
  [
    'its name with "version" and an installation',
    'name: Edge 2',
    { product: 'Edge Version 2 (Server Core installation)' },
  ],
  ['an alias', 'name: Edge 2, aliases: Widget, vendor: Acme Labs', {}],
  ['its name with the vendor’s', 'name: Edge 2, vendor: Acme', { product: 'Acme Edge 2' }],
  ['its CPE', 'name: Edge 2, cpe: "cpe:2.3:a:acme:widget:*"', { cpes: ['cpe:/a:acme:widget:1.0'] }],
  ['its purl', 'name: Edge 2, purl: "pkg:pypi/my-widget"', { packageURL: 'pkg:pypi/My_Widget@1.0' }],
])('finds a listed product by %s', (_, entry, item) => {
  const catalogue = `- { ${entry} }\n`;
  const { affected, productsYaml } = draftedBeside(catalogue, of(item));
  expect([affected[0].device, productsYaml]).toEqual(['Edge 2', catalogue]);
});

test('initials are written out as the description has them', () => {
  const descriptions = [{ value: 'A flaw in Acme Connect Secure lets anyone in.' }];
  expect(drafted(of({ product: 'ACS' }, { descriptions })).products).toMatchObject([
    { name: 'Acme Connect Secure', aliases: ['ACS', 'Acme ACS'] },
  ]);
});

test('products.yaml is never taken over its limit', () => {
  expect(() => draftedBeside('# A comment.\n'.repeat(10_082), of({}))).toThrow(/over its limit of 128 KB/);
});

test('another vendor’s product of the same name is another product', () => {
  const { affected, products } = draftedBeside('- { name: Widget, vendor: Zenith }', of({}));
  expect(affected[0].product).toEqual(products[1]);
  expect(products[1]).toMatchObject({ name: 'Acme Widget', aliases: [] });
});

test('a component is filed under its suite, if the site has that', () => {
  const descriptions = [{ value: 'Vulnerability in the Widget product of Acme Suite (component: Forms).' }];
  expect(draftedBeside('- name: Acme Suite', of({}, { descriptions })).advisory.products).toEqual([
    'Acme Suite',
  ]);
});

test('a list of models is a product for each', () => {
  const { ask } = drafted(
    of({ versions: [{ version: '0', lessThan: 'R1 1.3.3, R2-M 1.1.0', status: 'affected' }] }),
  );
  expect([ask('1.2.0', 'R1').moveTo, ask('1.1.0', 'R2-M').kind]).toEqual(['1.3.3', 'not-affected']);
});

test('an edition with builds of its own is a product', () => {
  const versions = [
    ['13.1', '59.22'],
    ['13.1 FIPS', '37.241'],
  ].map(([version, lessThan]) => ({ version, lessThan, status: 'affected', versionType: 'patch' }));
  const { ask } = drafted(of({ versions }));
  expect([ask('13.1-59.22').kind, ask('13.1-37.200', 'Widget FIPS').moveTo]).toEqual([
    'not-affected',
    '13.1-37.241',
  ]);
});

test('each release and each stream of a distribution is a product', () => {
  const names = ['8', '9', '9.2 Extended Update Support'].map(
    (release) => `Red Hat Enterprise Linux ${release}`,
  );
  const affected = names.map((name, index) => rhel(name, fixedIn(`0:${5 + index}.0-1.el`)));
  expect(drafted(record({ affected })).products.map(({ purl }) => purl.split('=')[1])).toEqual([
    'redhat-8',
    'redhat-9',
    'redhat-enterprise-linux-9.2-extended-update-support',
  ]);
});

test.each([
  [rhel('Red Hat Enterprise Linux 9', fixedIn('1.4-1.el9')), rhel('Red Hat Enterprise Linux 9')],
  [{ packageURL: 'pkg:pypi/widget' }, { versions: undefined, defaultStatus: 'affected' }],
])('a fixed flaw and an unfixed one are in one product, in either order', (...items) => {
  const records = items.map((item, index) => of(item, {}, `CVE-2030-100${index}`));
  for (const given of [records, records.toReversed()]) {
    const { products, affected, ask } = drafted(...given);
    expect(products).toHaveLength(1);
    expect(affected.map(({ product }) => product.purl)).toEqual([products[0].purl, products[0].purl]);
    expect(ask('1.9', products[0].name).kind).toBe('affected');
  }
});

test.each([
  '# Ours\n- name:   Box   # the first\n',
  '- name: Box',
  '---\n- name: Box\r\n  hint: |\r\n    Look.\r\n',
  'products:\n    -   name: Box\n        aliases:\n            - Crate\n',
  '# Nothing yet\n',
])('adds to %j and changes none of it', (catalogue) => {
  const { products, productsYaml } = draftedBeside(catalogue, of({}));
  expect(productsYaml.replaceAll('\r', '').startsWith(catalogue.replaceAll('\r', ''))).toBe(true);
  expect(products.at(-1).name).toBe('Widget');
});

test.each(['products: []', 'products: [{ name: Box }]'])('adds to the list %s', (catalogue) => {
  expect(draftedBeside(catalogue, of({})).products.at(-1).name).toBe('Widget');
});

test('a products.yaml with an error is refused, with its line', () => {
  expect(() => draftedBeside('- name: Box\n- name: box\n', of({}))).toThrow(/products.yaml:2: error/);
});
