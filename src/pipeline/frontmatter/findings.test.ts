import { article, check, migrated, read, withContent, writeFiles } from '../../../tests/support/content';
import { readOutline } from '../document';
import { locate } from '../file/place';

const VECTOR = 'CVSS:3.1/AV:N/AC:L/PR:N/UI:N/S:U/C:H/I:H/A:H';

/** An article whose frontmatter goes on, from line 6, with `yaml`. */
const withKeys = (yaml, body = 'Text.') => article(body).replace(/\n---\n/, `\n${yaml.trim()}\n---\n`);

const ROUND_UP = `
advisory:
  id: ACME-2030-001
  revisions:
    - { date: 2025-06-25, summary: Raised to Critical. The fix is now 5.2. }
  vulnerabilities:
    - id: ACME-2030-001
      cve: cve-2030-1000
      vendor: Acme
      severity: medium
      aliases: [GHSA-aaaa-bbbb-cccc]
      workaround: Turn the portal off.
      credits: [Acme's red team]
      exploited: { date: 2025-03-01, source: https://acme.example/report }
    - id: CVE-2030-1001
      vendor: Bolt
      cvss: ${VECTOR}
affected:
  - device: Widget
    purl: pkg:pypi/widget
    for: [ghsa-aaaa-bbbb-cccc]
    when: the portal is on
    affected: '>= 4.2, < 4.2.16'
    fixed: 4.2.16
    unaffected: '< 4.2'
  - { device: Gadget, for: CVE-2030-1001, affected: < 2.5, fixed: Won't fix }
  - { device: Cloud, affected: none }`;

test('a round-up gives each flaw its own rows', async () => {
  const { meta, problems, text } = await read(withKeys(ROUND_UP));
  expect(problems).toEqual([]);
  expect(meta.advisory).toMatchObject({
    vendor: null,
    products: ['Widget', 'Gadget'],
    vulnerabilities: [
      { id: 'ACME-2030-001', cve: 'CVE-2030-1000', severity: 'Medium', exploited: { date: '2025-03-01' } },
      { id: 'CVE-2030-1001', cve: 'CVE-2030-1001', severity: 'Critical' },
    ],
  });
  expect(meta.affected).toMatchObject([
    { scheme: 'pep440', flaws: ['ACME-2030-001'], condition: 'the portal is on', fixes: ['4.2.16'] },
    { scheme: 'vendor', flaws: ['CVE-2030-1001'], fixes: [], advice: { kind: 'no-fix-planned' } },
    { status: 'not-affected', flaws: [] },
  ]);
  expect(JSON.parse(JSON.stringify(meta))).toStrictEqual(meta);
  expect(text).toContain(
    'Widget For CVE-2030-1000>= 4.2, < 4.2.16 When the portal is on Not affected: < 4.24.2.16',
  );
});

test.each([
  ['for: CVE-2030-1001', 'for: CVE-2030-1002', /:30: error: .*"CVE-2030-1002".*Did you mean/],
  ['pkg:pypi/widget', 'pypi/widget', /:24: error: .*not a package URL/],
  ['pkg:pypi/widget', 'pkg:pypi/widget@4.2', /:24: error: .*has a version/],
  ['2025-06-25', '2025-06-01', /:9: error: The revision of 2025-06-01 is dated before the article/],
  ['      vendor: Bolt\n', '', /:6: error: "vendor" is missing/],
  ['- id: CVE-2030-1001', '- id: CVE-2030-1000', /:19: error: CVE-2030-1000 is listed twice/],
  ['- id: CVE-2030-1001', '- title: Nameless', /:19: error: "cve" is missing.*or "id: "/],
  ['severity: medium', 'severity: Important', /:14: error: "Important" is not a severity/],
  ['vendor: Bolt', 'vendor: Bolt\n      severity: Low', /:21: warning: .*the vector gives Critical/],
  ['< 2.5', 'most builds', /:30: warning: The checker cannot read "most builds" of Gadget/],
])('with "%s" changed to "%s"', async (right, wrong, message) => {
  const { problems } = await read(withKeys(ROUND_UP.replace(right, wrong)));
  expect(problems).toEqual([expect.stringMatching(message)]);
});

describe('prose that scores a flaw', () => {
  const ONE = `advisory: { vendor: Acme, products: [Widget], vulnerabilities: [{ cve: CVE-2030-1000, cvss: '${VECTOR}' }] }`;
  const warnings = async (body) => (await read(withKeys(ONE, body))).problems;

  test.each([
    'Acme scores it **7.5** on CVSS 3.1.',
    'CVE-2030-1000 has a CVSS v3.1 base score of 7.5.',
    'This is a serious flaw (CVSS 7.5).',
    'It is rated 7.5 (High).',
    'A High (7.5) flaw.',
    'It gets 7.5 out of 10.',
    'The CVSS score for CVE-2030-1000 is 7.5.',
  ])('warns of: %s', async (sentence) => {
    expect(await warnings(`First line.\n${sentence}`)).toEqual([
      expect.stringMatching(
        /:9: warning: The text gives CVE-2030-1000 the score 7.5, but its vector gives 9.8/,
      ),
    ]);
  });

  test('warns of a table', async () => {
    expect(await warnings('| Flaw | CVSS |\n|-|-|\n| CVE-2030-1000 | 7.5 |')).toHaveLength(1);
  });

  test.each([
    'It scores 9.8 on CVSS 3.1, and is fixed in 7.5.',
    'Scores follow CVSS 4.0 and CVSS version 3.1.',
    'NVD scores it 7.5, and Acme scores it 9.8.',
    'CVE-2029-5000 was similar. It scored 7.5.',
    'Version 7.5 High Availability clusters are affected.',
    '```\nscore: 7.5\n```',
  ])('accepts: %s', async (sentence) => {
    expect(await warnings(sentence)).toEqual([]);
  });
});

describe('products.yaml', () => {
  const ROWS = withKeys('affected:\n  - { device: "the  WIDGET", affected: ^6.0.0, fixed: 6.2.1 }');
  const LIST =
    '# Ours\n- name: Widget\n  aliases: [The Widget]\n  purl: pkg:npm/@acme/widget\n  hint: Help: About\n';

  test.each([LIST, `products:\n${LIST}`, `---\n${LIST}`])(
    'gives a row its product, and follows an edit',
    (list) =>
      withContent({ 'products.yaml': list, 'blog/a.mdx': ROWS }, (folders) => {
        const row = () => readOutline(locate(`${folders.content}/blog/a.mdx`, folders)).meta.affected[0];
        expect(row()).toMatchObject({ scheme: 'semver', product: { name: 'Widget', hint: 'Help: About' } });
        writeFiles(folders.content, { 'products.yaml': list.replace('npm', 'github') });
        expect(row()).toMatchObject({ scheme: 'vendor', status: 'unread' });
      }),
  );

  test('is checked line by line', async () => {
    const list = `${LIST}- name: Gadget\n  aliases: [widget]\n  cpe: acme:gadget\n  purll: x\n`;
    expect(await check({ 'products.yaml': list })).toEqual([
      expect.stringMatching(/^products.yaml:7: error: "widget" already names "Widget"/),
      expect.stringMatching(/^products.yaml:8: error: .*not a CPE name/),
      expect.stringMatching(/^products.yaml:9: error: .*Did you mean "purl"/),
    ]);
  });
});

describe('a plain yes or no in place of details', () => {
  const advisory = (line) =>
    withKeys(
      `advisory:\n  vendor: Acme\n  products: Widget\n  vulnerabilities:\n    - cve: CVE-2030-1000\n${line}`,
    );

  test.each([
    ['true', { date: null, source: null }],
    ['Yes', { date: null, source: null }],
    ['no', null],
  ])('exploited: %s', async (typed, exploited) => {
    const { meta, problems } = await read(advisory(`      exploited: ${typed}`));
    expect([meta.advisory.vulnerabilities[0].exploited, problems]).toEqual([exploited, []]);
  });

  test('CISA’s word is one of three, in any letter case', async () => {
    const { meta } = await read(advisory('      ransomware: yes\n      cisaExploitation: PoC'));
    expect(meta.advisory.vulnerabilities).toMatchObject([{ ransomware: true, cisaExploitation: 'poc' }]);
    const { problems } = await read(advisory('      cisaExploitation: likely'));
    expect(problems).toEqual([expect.stringMatching(/error: .*not none, poc or active/)]);
  });

  test('"withdrawn: false" leaves the advisory standing', async () => {
    const { meta, problems } = await read(advisory('  withdrawn: false'));
    expect([meta.advisory.withdrawn, problems]).toEqual([null, []]);
  });

  test('a withdrawal still needs its date and reason, and other words are not guessed at', async () => {
    expect((await read(advisory('  withdrawn: true'))).problems).toEqual([
      expect.stringMatching(/:11: error: "withdrawn" needs its date and reason/),
    ]);
    expect((await read(advisory('      exploited: maybe'))).problems).toEqual([
      expect.stringMatching(/:11: error: "exploited" should be/),
    ]);
  });
});

test('a row is checked alike whether its purl is its own or from products.yaml', async () => {
  const rows = (purl) => withKeys(`affected:\n  - { device: W, affected: 1.2.5 to 1.2${purl} }`);
  expect(await check({ 'blog/a.mdx': rows(', purl: pkg:npm/w') })).toEqual([]);
  expect(await check({ 'blog/a.mdx': rows(''), 'products.yaml': '- { name: W, purl: pkg:npm/w }' })).toEqual(
    [],
  );
  expect(await check({ 'blog/a.mdx': rows('') })).toEqual([
    expect.stringMatching(/:7: error: .*runs backwards/),
  ]);
});

test.each([
  ['pkg:maven/log4j-core', 'pkg:generic/log4j-core'],
  ['pkg:maven/org.acme:widget', 'pkg:maven/org.acme/widget'],
])('%s lacks its group, and migrates to %s', async (purl, mended) => {
  const given = {
    'blog/a.mdx': withKeys(`affected:\n  - { device: W, affected: before 2.0, purl: "${purl}" }`),
  };
  expect(await check(given)).toEqual([expect.stringContaining('no Maven group')]);
  expect(await migrated(given)).toMatchObject({
    errors: [],
    files: { 'blog/a.mdx': expect.stringContaining(mended) },
  });
});
