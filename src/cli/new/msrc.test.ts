import fc from 'fast-check';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { mockService } from '../../../tests/support/mock-service';
import { msrcXml } from '../../../tests/support/msrc';
import { answerFor } from '../../advisory/answer';
import { readMonth, readMonthName } from '../../formats/msrc/month';
import { readDocument } from '../../pipeline/document';
import { locate } from '../../pipeline/file/place';
import { SCHEMES } from '../../versions/schemes/all';
import { monthDraft } from './msrc';
import { loadMonth } from './msrc-source';

const root = fs.mkdtempSync(path.join(os.tmpdir(), 'msrc-'));
afterAll(() => fs.rmSync(root, { recursive: true }));

async function imported(flaws) {
  const draft = monthDraft(readMonth(msrcXml(flaws)), '2030-01-09');
  const file = path.join(root, 'blog/month.mdx');
  fs.mkdirSync(path.dirname(file), { recursive: true });
  fs.writeFileSync(file, draft.text);
  const { meta, diagnostics, text } = await readDocument(locate(file, { content: root, static: root }));
  expect(diagnostics).toEqual([]);
  const ask = (product, version) => answerFor(meta, product, version, SCHEMES);
  return { ...meta, text, notes: draft.notes.join('\n'), ask, bytes: draft.text.length };
}

const SERVER = 'Windows Server 2022';
const CLIENT = 'Windows 10 Version 22H2 for x64-based Systems';
const plain = { fixes: [[SERVER, '10.0.20348.500', '5000002']] };

test('takes Microsoft’s own flaws that need action, the exploited first, and counts the rest', async () => {
  const month = await imported([
    plain,
    { ...plain, exploited: 'Yes' },
    { action: 'No' },
    { cna: 'Chrome' },
    { ...plain, cna: 'MITRE', exploited: 'Yes' },
  ]);
  expect(month.advisory.vulnerabilities).toMatchObject([
    {
      cve: 'CVE-2030-1001',
      title: 'Elevation of privilege in Widget Service',
      rating: { score: 7.8 },
      exploited: {},
    },
    { cve: 'CVE-2030-1000', exploited: null },
  ]);
  expect(month.text).toMatch(/1 flaw for which .* 2 entries from other makers/);
  expect(month.notes).toContain('CVE-2030-1004: Exploited, and left out');
});

test.each([
  [[SERVER, `${SERVER} (Server Core installation)`], '10.0.20348.500', SERVER],
  [
    ['Windows 11 Version 24H2 for ARM64-based Systems', 'Windows 11 version 24H2 for x64-based Systems'],
    '10.0.26100.5',
    'Windows 11 24H2',
  ],
  [['Windows 10 for 32-bit Systems'], '10.0.10240.5', 'Windows 10 1507'],
  [
    ['Windows Server 2008 R2 for x64-based Systems Service Pack 1'],
    '6.1.7601.5',
    'Windows Server 2008 R2 SP1',
  ],
  [
    ['Microsoft Word 2016 (32-bit edition)', 'Microsoft Word 2016 (64-bit edition)'],
    '16.0.5.1000',
    'Microsoft Word 2016',
  ],
  [['.NET 8.0 installed on Linux', '.NET 8.0 installed on Mac OS'], '8.0.21', '.NET 8.0'],
])('folds %j into one row', async (names, build, device) => {
  const { affected } = await imported([{ fixes: names.map((name) => [name, build, '5000001']) }]);
  expect(affected).toMatchObject([{ device, fixes: [build], update: 'KB5000001' }]);
});

const hotpatched = [
  [SERVER, '10.0.20348.400', '5000001', { subType: 'SecurityHotpatchUpdate' }],
  ...plain.fixes,
];
test.each([
  [
    'an ordinary build',
    plain.fixes,
    SERVER,
    { '10.0.20348.499': 'affected', '10.0.20348.500': 'not-affected' },
  ],
  [
    'a hotpatch',
    hotpatched,
    SERVER,
    {
      '10.0.20348.399': 'affected',
      '10.0.20348.400': 'unknown',
      '10.0.20348.450': 'affected',
      '10.0.20348.500': 'not-affected',
    },
  ],
  ['only a hotpatch', hotpatched.slice(0, 1), SERVER, { '10.0.20348.450': 'unknown' }],
  [
    '1.000 beside a build',
    [[SERVER, '1.000'], ...plain.fixes],
    SERVER,
    { '10.0.20348.499': 'affected', '10.0.20348.500': 'not-affected' },
  ],
  ['only 1.000', [['Widget', '1.000']], 'Widget', { '2.0': 'unknown' }],
  ['an address', [['Widget', 'https://example.com/list']], 'Widget', { '16.0.1.1': 'unknown' }],
  ['no remedy', [['Widget']], 'Widget', { '1.0': 'unknown' }],
  [
    'padding',
    [['Mail Server', '15.02.1748.039']],
    'Mail Server',
    { '15.2.1748.38': 'affected', '15.2.1748.39': 'not-affected', '15.02.1748.039': 'not-affected' },
  ],
  [
    'a sibling’s build',
    [[CLIENT, '10.0.19044.500', '5000001']],
    'Windows 10 22H2',
    { '10.0.19045.100': 'unknown', '10.0.19044.500': 'unknown' },
  ],
  [
    'a line in the name',
    [['Widget 17.10', '17.10.20']],
    'Widget 17.10',
    { '17.10.19': 'affected', '17.10.20': 'not-affected', '17.12.1': 'unknown' },
  ],
  [
    'a build that rises monthly',
    [['Writer 2016', '16.0.5522.1000']],
    'Writer 2016',
    { '16.0.5517.1000': 'affected', '16.0.5522.1000': 'not-affected', '16.0.12527.22286': 'unknown' },
  ],
  ['another line’s build', [['Widget 9.0', '8.0.21']], 'Widget 9.0', { '9.0.1': 'unknown' }],
  [
    'a part of Windows',
    [[`Framework 4.8 on ${SERVER}`, '4.8.04798.04', '5000001']],
    'Framework 4.8',
    { '4.8.9037.0': 'unknown' },
  ],
])('answers for %s', async (_, fixes, product, expected) => {
  const { ask } = await imported([{ fixes }]);
  expect(
    Object.fromEntries(Object.keys(expected).map((version) => [version, ask(product, version).kind])),
  ).toEqual(expected);
});

test('uses the names that the site has, and proposes the others', () => {
  const known = [{ name: 'Our server', vendor: 'Microsoft', aliases: [SERVER], purl: null, cpe: null }];
  const month = readMonth(msrcXml([plain, { fixes: [[CLIENT, '10.0.19045.500']] }]));
  const { text, products } = monthDraft(month, '2030-01-09', known);
  expect(text).toContain('device: "Our server"');
  expect(products).toMatchObject([
    {
      name: 'Windows 10 22H2',
      aliases: ['Windows 10 Version 22H2'],
      cpe: expect.stringContaining(':o:microsoft:windows_10_22h2:'),
    },
  ]);
});

test('a sibling’s build gives way to the later update that includes it', async () => {
  const { ask, notes } = await imported([
    { fixes: [[CLIENT, '10.0.19044.400', '5000001']] },
    { fixes: [[CLIENT, '10.0.19045.500', '5000002', { replaces: '5000001' }]] },
  ]);
  expect(ask('Windows 10 22H2', '10.0.19045.499').kind).toBe('affected');
  expect(ask('Windows 10 22H2', '10.0.19045.500').kind).toBe('not-affected');
  expect(notes).toContain('Windows 10 22H2: Microsoft gives the build of another release');
});

test('no build below the highest ordinary one is ever unaffected, and that one is the build to move to', async () => {
  const revision = fc.integer({ min: 2, max: 30 });
  const flaw = fc.tuple(revision, revision, revision);
  const holds = fc.asyncProperty(fc.array(flaw, { minLength: 1, maxLength: 4 }), async (flaws) => {
    const build = (number) => `10.0.20348.${number}`;
    const { ask } = await imported(
      flaws.map(([full, core, hot]) => ({
        fixes: [
          [SERVER, build(full)],
          [`${SERVER} (Server Core installation)`, build(core)],
          [SERVER, build(hot), '5000001', { subType: 'Hotpatch' }],
        ],
      })),
    );
    const highest = Math.max(...flaws.flatMap(([full, core]) => [full, core]));
    for (let number = 1; number < highest; number++)
      expect(ask(SERVER, build(number)).kind).not.toBe('not-affected');
    expect(ask(SERVER, build(1)).moveTo).toBe(build(highest));
    expect(ask(SERVER, build(highest)).kind).toBe('not-affected');
  });
  await fc.assert(holds, { seed: 1, numRuns: 15 });
});

test('a month past the limit on an article’s text passes, with one row of the table for each product', async () => {
  const later = { fixes: [[SERVER, '10.0.20348.510', '5000003']], tag: '&lt;b&gt; *x* "y": [' };
  const { bytes, text } = await imported([...Array(450).fill(plain), later]);
  expect(bytes).toBeGreaterThan(128 * 1024);
  expect(text).toMatch(/Update · Windows Server 2022 451 flaws · 10\.0\.20348\.510 · KB5000003 ·$/);
});

test.each(
  [
    ['', 'It is empty'],
    ['{"Vulnerability": []}', 'not Microsoft’s monthly document'],
    ['<html><body>Busy</body></html>', 'not Microsoft’s monthly document'],
    [`<cvrfdoc>${'<a>'.repeat(100_000)}`, 'not Microsoft’s monthly document'],
    [msrcXml([plain]).slice(0, -40), 'broken or cut short at line'],
    [msrcXml([{ cna: 'Chrome' }]), 'no flaw of Microsoft’s'],
  ].map(([text, reason]) => [reason, text]),
)('refuses a document: %s', (reason, text) => {
  expect(readMonth(text).refusal).toContain(reason);
});

test('reads a month’s name as people type it', () => {
  for (const typed of ['2025-Oct', '2025-oct', '2025‑10', 'October 2025'])
    expect(readMonthName(typed).id).toBe('2025-Oct');
  for (const typed of ['2025', '2025-13', '2025-Oct.xml', '2025-10-14', 'Ju 2025'])
    expect(readMonthName(typed)).toBeNull();
});

describe('loading', () => {
  const xml = msrcXml([plain]);
  const service = mockService({
    '/2030-Feb': xml,
    '/2030-Mar': (response) => response.writeHead(403).end(),
    '/2030-Apr': (response) => response.write(xml.slice(0, 99)),
    '/2030-May': (response) =>
      response.writeHead(200, { 'content-length': 9999 }).write(xml, () => response.destroy()),
    '/2030-Jun': xml.slice(0, 500),
  });
  beforeAll(() => void (process.env.MSRC_API_URL = service.url));
  afterAll(() => void delete process.env.MSRC_API_URL);
  const load = (typed, seconds) => loadMonth(typed, path.join(root, typed), seconds);

  test('asks for XML, and tries again after a 429', async () => {
    service.answers['/2030-Jan'] = (response, { headers }) =>
      service.requests.length === 1
        ? response.writeHead(429).end()
        : response.end(headers.accept.includes('xml') ? xml : '{}');
    expect((await load('January 2030')).flaws).toHaveLength(1);
    expect(service.requests).toHaveLength(2);
  });

  test.each([
    ['2030-Feb', 'is the document of January 2030'],
    ['2030-Mar', 'status 403'],
    ['2030-Apr', 'did not answer within', 0.5],
    ['2030-May', 'failed'],
    ['2030-Jun', 'cut short'],
    ['2030-Jul', 'has no document for July 2030'],
    ['Smarch', 'neither a month nor a file'],
  ])('refuses %s: %s', async (...[typed, reason, seconds]) => {
    await expect(load(typed, seconds)).rejects.toThrow(reason);
  });

  test('refuses a file of over 32 MB', async () => {
    fs.writeFileSync(path.join(root, 'large.xml'), xml);
    fs.truncateSync(path.join(root, 'large.xml'), 33 * 1024 ** 2);
    await expect(load('large.xml')).rejects.toThrow('32 MB');
  });
});
