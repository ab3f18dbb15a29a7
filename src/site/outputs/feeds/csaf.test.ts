import fc from 'fast-check';
import { csafDocuments, csafProblems } from '../../../../tests/support/csaf';
import {
  CVSS_4_HIGH,
  CVSS_CRITICAL,
  exportsFrom,
  exportsOf,
  outlinesOf,
} from '../../../../tests/support/feeds';

const documentOf = async (keys, products) =>
  JSON.parse(csafDocuments(await exportsOf({ a: keys }, products))[0]);
const flawOf = async (flaw) =>
  (await documentOf({ advisory: { vulnerabilities: [{ cve: 'CVE-2030-1000', ...flaw }] } }))
    .vulnerabilities[0];
const productsIn = ({ product, branches = [] }) => [
  ...(product ? [product] : []),
  ...branches.flatMap(productsIn),
];

/** Each flaw's statuses, by product name. */
function statusesIn({ product_tree, vulnerabilities }) {
  const names = new Map(productsIn(product_tree).map(({ product_id, name }) => [product_id, name]));
  return vulnerabilities.map(({ product_status }) =>
    Object.fromEntries(
      Object.entries(product_status).flatMap(([status, ids]) => ids.map((id) => [names.get(id), status])),
    ),
  );
}

test('every shape of advisory passes the schema and the mandatory tests', async () => {
  const maybe = (...values) => fc.constantFrom(undefined, ...values);
  const text = fc.constantFrom('Widget', 'widget', '<b>"Q" & ü</b>', 'all versions', 'த\n😀');
  const link = maybe(
    'https://example.test/a|b?q=[1]&r=100%#x#y',
    'https://bücher.test/ü',
    '/contact',
    'http://[2001:db8::1]/[a]',
    'mailto:a@b.test',
  );
  const flaw = (ids) =>
    fc
      .record({
        title: maybe('A <flaw>'),
        cwe: fc.subarray(['CWE-999999', 'CWE-79', 'CWE-601']),
        cvss: maybe(CVSS_CRITICAL, CVSS_4_HIGH, 'CVSS:3.0/AV:P/AC:L/PR:H/UI:N/S:U/C:N/I:N/A:N/E:F/MAV:X'),
        kevAdded: maybe('2025-03-02'),
        exploited: maybe({ date: '2025-03-02', source: 'https://a.test/x' }),
        vendor: maybe('Zenith'),
        workaround: maybe('Turn it off.'),
        credits: maybe(['A', 'B']),
        link,
        patchLink: link,
      })
      .map((fields) => ({ ...ids, ...fields }));
  const row = fc.record({
    device: text,
    purl: maybe('pkg:pypi/widget', 'pkg:npm/%40acme/widget'),
    for: maybe(['SR-1'], ['CVE-2030-1000']),
    when: maybe('the portal is on'),
    affected: fc.constantFrom(
      '1.0.0',
      '< 1.1.0',
      '1.x',
      'all versions',
      '1.0.0, 2.0.0 to 2.2.0',
      'most builds',
      'none',
      'Under investigation',
    ),
    fixed: maybe('1.1.0', '3.0.0 or later', '1.1.0, 2.3.0', 'Apply the patch', 'None'),
    unaffected: maybe('< 0.9.0', 'all other versions'),
  });
  const article = fc.record({
    title: text,
    updated: maybe('2025-03-01', '2025-03-01 00:00:01', '2025-03-05', '2025-06-01'),
    affected: fc.array(row, { maxLength: 4 }),
    advisory: fc.record({
      vendor: text,
      products: fc.array(text, { minLength: 1, maxLength: 3 }),
      action: maybe('Update.'),
      vendorLink: link,
      patchLink: link,
      revisions: fc.subarray(
        ['2025-03-01', '2025-03-05', '2025-03-05'].map((date) => ({ date, summary: 'Mended.' })),
      ),
      withdrawn: maybe(undefined, undefined, { date: '2025-03-05', reason: 'Wrong.' }),
      vulnerabilities: fc.tuple(
        flaw({ id: 'SR-1', aliases: ['GHSA-2222-3333-4444'] }),
        flaw({ cve: 'CVE-2030-1000' }),
      ),
    }),
  });
  const articles = fc.sample(article, { seed: 7, numRuns: 80 }).map((keys, index) => [`a_${index}`, keys]);
  // The check refuses some of these, such as a fix inside its own range.
  const documents = csafDocuments(
    exportsFrom(
      await outlinesOf(Object.fromEntries(articles), [{ name: 'Widget', cpe: 'cpe:2.3:a:a&b:widget_(c++)' }]),
    ),
  );
  expect(documents.length).toBeGreaterThan(40);
  expect(csafProblems(documents).slice(0, 1)).toEqual([]);
});

test('the validator does reject a wrong score', async () => {
  const document = await documentOf({
    advisory: { vulnerabilities: [{ cve: 'CVE-2030-1000', cvss: CVSS_CRITICAL }] },
  });
  document.vulnerabilities[0].scores[0].cvss_v3.baseScore = 9.1;
  expect(csafProblems([JSON.stringify(document)]).map(({ name }) => name)).toEqual(['mandatoryTest_6_1_9']);
});

test('CVSS 3 is a score, and CVSS 4.0 and a second weakness are notes', async () => {
  expect((await flawOf({ cvss: CVSS_CRITICAL })).scores[0].cvss_v3).toMatchObject({
    baseScore: 9.8,
    baseSeverity: 'CRITICAL',
  });
  const { scores, notes, cwe } = await flawOf({
    cvss: CVSS_4_HIGH,
    scoredBy: 'Acme',
    cwe: ['CWE-999999', 'CWE-416'],
  });
  expect(scores).toBeUndefined();
  expect(cwe).toEqual({ id: 'CWE-416', name: 'Use After Free' });
  expect(notes.slice(1).map(({ text }) => text)).toEqual([
    `Base score 8.6 (High), scored by Acme: ${CVSS_4_HIGH}`,
    'CWE-999999, CWE-416',
  ]);
});

test('a finding with no CVE carries its id, severity, workaround, credits and exploitation', async () => {
  const exploited = { date: '2025-02-01', source: 'https://a.test/report' };
  const flaw = await flawOf({
    cve: undefined,
    id: 'SR-1',
    severity: 'Medium',
    workaround: 'Turn it off.',
    credits: ['A'],
    exploited,
  });
  expect(flaw.cve).toBeUndefined();
  expect(flaw).toMatchObject({
    ids: [{ system_name: 'Smith & Rao', text: 'SR-1' }],
    notes: [{}, { title: 'Severity', text: 'Medium' }],
    acknowledgments: [{ names: ['A'] }],
    threats: [{ category: 'exploit_status', date: '2025-02-01T00:00:00.000Z' }],
    remediations: [{ category: 'workaround', details: 'Turn it off.' }],
    references: [{ url: exploited.source }],
  });
});

const [AFFECTED, FIXED, SPARED] = ['known_affected', 'fixed', 'known_not_affected'];

test.each([
  [
    { affected: '12.0.0', fixed: '12.0.0+security-01' },
    { 'W 12.0.0': AFFECTED, 'W 12.0.0+security-01': FIXED },
  ],
  [{ affected: '12.2.3 to 12.2.14', fixed: 'Apply the patch' }, { 'W >=12.2.3|<=12.2.14': AFFECTED }],
  [
    { affected: '12.x', fixed: '12.7' },
    { 'W >=12|<12.7': AFFECTED, 'W 12.7': FIXED },
  ],
  [
    { affected: '1.2.x', unaffected: '< 1.2' },
    { 'W >=1.2|<1.3': AFFECTED, 'W <1.2': SPARED },
  ],
  [{ affected: '< 2.5', fixed: 'No fix available' }, { 'W <2.5': AFFECTED }],
  [{ affected: '>= 4.2, < 4.2.16', purl: 'pkg:pypi/w' }, { 'W vers:pypi/>=4.2|<4.2.16': AFFECTED }],
  [
    { affected: '2.1', purl: 'pkg:pypi/w' },
    { 'W 2.1': AFFECTED, 'W vers:pypi/>=2.1|<2.1.post0.dev0': AFFECTED },
  ],
  [{ affected: 'Not affected' }, { 'W vers:all/*': SPARED }],
  [{ affected: 'None' }, { 'W vers:all/*': SPARED }],
  [{ affected: 'Under investigation' }, { 'W (Under investigation)': 'under_investigation' }],
  [{ affected: '1.0', when: 'the portal is on' }, { 'W 1.0 (when the portal is on)': AFFECTED }],
])('%j becomes %j', async (row, statuses) => {
  expect(statusesIn(await documentOf({ affected: [{ device: 'W', ...row }] }))).toEqual([statuses]);
});

test('what one row calls safe and another affected is not called safe', async () => {
  const affected = [
    { device: 'W', affected: '2.0 before 2.1', fixed: '2.1', unaffected: '< 2.0' },
    { device: 'W', affected: '1.5 to 2.4', when: 'clustered' },
  ];
  expect(statusesIn(await documentOf({ affected }))).toEqual([
    {
      'W >=2.0|<2.1': AFFECTED,
      'W >=1.5|<=2.4 (when clustered)': AFFECTED,
      'W <1.5': SPARED,
    },
  ]);
});

test('each release line moves to its own fix', async () => {
  const affected = [{ device: 'W', affected: 'before 2.4.5, 2.5.3 and 3.0.2', fixed: '2.4.5, 2.5.3, 3.0.2' }];
  const [{ remediations }] = (await documentOf({ affected })).vulnerabilities;
  expect(remediations.map(({ details }) => details)).toEqual([
    'Move to 2.4.5.',
    'Move to 2.5.3.',
    'Move to 3.0.2.',
  ]);
});

test('in a round-up each flaw has its own vendor, products and patch', async () => {
  const document = await documentOf({
    advisory: {
      patchLink: 'https://acme.test/fix',
      vulnerabilities: [
        { cve: 'CVE-2030-1000' },
        { cve: 'CVE-2030-2000', vendor: 'Zenith', patchLink: 'https://zenith.test/fix' },
      ],
    },
    affected: [
      { device: 'A', for: ['CVE-2030-1000'], affected: '1.0', fixed: 'Apply the patch' },
      { device: 'Z', for: ['CVE-2030-2000'], affected: '2.0', fixed: 'Apply the patch' },
    ],
  });
  expect(statusesIn(document)).toEqual([{ 'A 1.0': AFFECTED }, { 'Z 2.0': AFFECTED }]);
  expect(document.product_tree.branches.map(({ name }) => name)).toEqual(['Acme', 'Zenith']);
  expect(document.vulnerabilities.map(({ remediations }) => remediations[0].url)).toEqual([
    'https://acme.test/fix',
    'https://zenith.test/fix',
  ]);
});

test.each([
  ["Won't fix", 'no_fix_planned'],
  ['End of life', 'no_fix_planned'],
  ['No fix available', 'none_available'],
  ['Install the latest system update', 'vendor_fix'],
  ['Upgrade to 3.x, since 2.x is end of life', 'vendor_fix'],
  ['Fixed server-side; no update needed', 'vendor_fix'],
  ['No action is required: patched by the vendor', 'vendor_fix'],
  ['Update not yet available', 'none_available'],
  ['Disable the portal', 'workaround'],
])('"%s" is %s', async (fixed, category) => {
  const document = await documentOf({ affected: [{ device: 'W', affected: '< 2.5', fixed }] });
  expect(document.vulnerabilities[0].remediations).toEqual([
    { category, details: fixed, product_ids: ['CSAFPID-0001'] },
  ]);
});

test('a purl and a CPE never call more versions safe than the row does', async () => {
  const products = [{ name: 'W', purl: 'pkg:pypi/w', cpe: 'cpe:2.3:a:acme:w:*:*:*:*:*:*:*:*' }];
  const affected = [{ device: 'w', affected: '>= 2.0, < 2.1', fixed: '2.1', unaffected: '< 2.0' }];
  const { product_tree } = await documentOf({ affected }, products);
  expect(productsIn(product_tree).map((product) => product.product_identification_helper)).toEqual([
    { purl: 'pkg:pypi/w', cpe: products[0].cpe },
    { purl: 'pkg:pypi/w@2.1', cpe: 'cpe:2.3:a:acme:w:2.1:*:*:*:*:*:*:*' },
    undefined,
  ]);
});

test('a withdrawal is a new version that names no product and no flaw', async () => {
  const withdrawn = { date: '2025-04-01', reason: 'It cannot be reached.' };
  const { document, ...rest } = await documentOf({
    advisory: { withdrawn, vulnerabilities: [{ cve: 'CVE-2030-1000', cvss: CVSS_CRITICAL }] },
  });
  expect(rest).toEqual({});
  expect(document).toMatchObject({
    title: 'Withdrawn: A flaw in Widget',
    notes: [{ text: withdrawn.reason }],
    tracking: { version: '2.0.0' },
  });
  expect(document.aggregate_severity).toBeUndefined();
});
