import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import { article, withContent, writeFiles } from '../../tests/support/content';

const advisory = (cve, device, keys = {}) =>
  article('Text.', {
    advisory: `{ vendor: Acme, vulnerabilities: [{ cve: ${cve}, aliases: [GHSA-aaaa-bbbb-cccc] }] }`,
    affected: `[{ device: ${device}, purl: 'pkg:npm/${device}', affected: '^1.2.0', fixed: 2.0.0 }]`,
    ...keys,
  });
const CONTENT = {
  'blog/a.mdx': advisory('CVE-2030-1000', 'kit'),
  'blog/b.mdx': advisory('CVE-2030-2000', 'secret', { draft: true }),
  'blog/broken.mdx': article('Text.', { date: 'soon' }),
};

const run = (content, args = []) =>
  spawnSync(process.execPath, ['--import', 'tsx', 'src/cli/scan.ts', 'list.txt', ...args], {
    env: { ...process.env, CONTENT_DIR: content, npm_lifecycle_event: 'scan', INIT_CWD: content },
    encoding: 'utf8',
  });
const scan = (list, ...args) =>
  withContent({ ...CONTENT, ...(list && { 'list.txt': list }) }, ({ content }) => run(content, args));

test('a second scan gives the same answer, and follows an edit of the same length', () =>
  withContent({ 'blog/a.mdx': CONTENT['blog/a.mdx'], 'list.txt': 'kit 1.4.0' }, ({ content }) => {
    const first = run(content);
    expect(run(content)).toMatchObject({ status: 1, stdout: first.stdout });
    writeFiles(content, { 'blog/a.mdx': CONTENT['blog/a.mdx'].replace('^1.2.0', '^1.5.0') });
    expect(run(content).status).toBe(0);
  }));

test('a later scan follows the list of products and a deletion, and still names a broken file', () =>
  withContent({ ...CONTENT, 'list.txt': 'toolkit 1.4.0' }, ({ content }) => {
    expect(run(content).status).toBe(0);
    writeFiles(content, { 'products.yaml': '- { name: kit, aliases: [toolkit] }' });
    expect(run(content).status).toBe(1);
    fs.rmSync(`${content}/blog/a.mdx`);
    expect(run(content)).toMatchObject({ status: 0, stderr: expect.stringMatching(/broken\.mdx: warning/) });
  }));

test('--json prints only the array, and exits 1 when something is affected', async () => {
  const { status, stdout, stderr } = await scan('pkg:npm/kit@1.4.0\nsecret 1.4.0\nnonsense', '--json');
  expect(JSON.parse(stdout)).toEqual([
    {
      item: 'pkg:npm/kit@1.4.0',
      version: '1.4.0',
      ids: ['CVE-2030-1000', 'GHSA-aaaa-bbbb-cccc'],
      verdict: 'affected',
      fixed: '2.0.0',
      reason: 'Move to 2.0.0.',
      route: '/blog/a',
    },
    { item: 'secret', version: '1.4.0', ids: [], verdict: 'not-covered', reason: expect.any(String) },
  ]);
  expect(stderr).toMatch(/Line 3 was not checked/);
  expect(stderr).toMatch(/broken\.mdx: warning/);
  expect(status).toBe(1);
});

test('--drafts answers from drafts, and control characters never reach the terminal', async () => {
  const { status, stdout } = await scan('secret 2.0.0\nodd\x1b[2J 1.0', '--drafts');
  expect(stdout).toMatch(/Not affected \(1\)\n {2}secret 2\.0\.0 \(line 1\)\n.*CVE-2030-2000/);
  expect(stdout).toContain('not a full vulnerability database');
  expect(stdout).not.toContain('\x1b');
  expect(status).toBe(0);
});

test('a fleet is reported by product and version, and --json names each machine', async () => {
  const list = 'Host,Password,Software,Version\nweb1,hunter2,kit,1.4.0\nweb2,hunter2,kit,1.4.0';
  const { stdout } = await scan(list);
  expect(stdout).toContain('Affected (2)\n  kit 1.4.0 (2 machines: web1, web2)');
  expect(stdout).toContain(
    'Columns read: "Host" as the machine; "Software" as the product; "Version" as the version.',
  );
  expect(JSON.parse((await scan(list, '--json')).stdout).map(({ host }) => host)).toEqual(['web1', 'web2']);
});

test('a line that names a known product and is not understood comes first, and exits 2', async () => {
  const { status, stdout } = await scan('kit 1.4.0\nkit is the newest');
  expect(stdout).toMatch(/^Not understood \(1\)\n {2}Line 2 names kit[^]*Affected \(1\)/);
  expect(status).toBe(2);
});

test('an advisory with an error exits 2', () => {
  const files = { 'blog/a.mdx': advisory('CVE-2030-1000', 'kit', { date: 'soon' }), 'list.txt': 'kit 1.4.0' };
  return withContent(files, ({ content }) => {
    expect(run(content)).toMatchObject({ status: 2, stderr: expect.stringMatching(/a\.mdx: error/) });
  });
});

test.each([
  ['says so in its frontmatter', advisory('CVE-2030-1000', 'kit', { date: 'soon', draft: true }), 0],
  [
    'only quotes that line',
    `${advisory('CVE-2030-1000', 'kit', { date: 'soon' })}\n~~~\ndraft: true\n~~~\n`,
    2,
  ],
])('a broken advisory hides nothing only if it is a draft: one that %s', (_, text, status) =>
  withContent({ 'blog/a.mdx': text, 'list.txt': 'kit 1.4.0' }, ({ content }) => {
    expect(run(content).status).toBe(status);
  }),
);

test.each([
  [null, /list.txt: error: There is no such file/],
  ['{"bomFormat":', /JSON is broken/],
  ['only words', /No item could be read/],
])('exits 2 for %j', async (list, message) => {
  expect(await scan(list, '--json')).toMatchObject({
    status: 2,
    stdout: '',
    stderr: expect.stringMatching(message),
  });
});
