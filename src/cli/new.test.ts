import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { recordJson } from '../../tests/support/cve-record';

let root;
beforeEach(() => (root = fs.mkdtempSync(path.join(os.tmpdir(), 'new-'))));
afterEach(() => fs.rmSync(root, { recursive: true }));

function put(name, text) {
  const file = path.join(root, name);
  fs.mkdirSync(path.dirname(file), { recursive: true });
  fs.writeFileSync(file, text);
  return file;
}

function run(...args) {
  const env = { ...process.env, CONTENT_DIR: path.join(root, 'content'), PORT: '4321' };
  return spawnSync(process.execPath, ['--import', 'tsx', 'src/cli/new.ts', ...args], {
    env,
    encoding: 'utf8',
  });
}

test('prints the path and address of a draft that takes no other file’s name or route', () => {
  const same = put('content/blog/hello.mdx', 'mine');
  put('content/blog/Hello 2.md', 'mine');
  put('content/blog/hello-3/index.mdx', 'mine');
  put('content/pages/moved.mdx', '---\ntitle: A\nredirectFrom: /blog/hello-4\n---\n');
  const { status, stdout } = run('Hello');
  expect(status).toBe(0);
  expect(stdout).toContain(path.join(root, 'content/blog/hello-5.mdx'));
  expect(stdout).toContain('http://localhost:4321/blog/hello-5\n');
  expect(fs.readFileSync(same, 'utf8')).toBe('mine');
});

test.each(['index', 'page'])('leaves the site’s own /blog/%s alone', (title) => {
  expect(run(title).stdout).toContain(`/blog/${title}-2\n`);
});

test('makes one advisory of several files, in any encoding, and prints its notes', () => {
  const first = put('a.json', Buffer.from(`\ufeff${recordJson()}`, 'utf16le'));
  const second = put('b.json', recordJson({}, [], { cveId: 'CVE-2030-1001' }));
  expect(run('--from-cve', first, second).stdout).toContain(
    'CVE-2030-1000; CVE-2030-1001: The record names no CWE.',
  );
  expect(fs.readdirSync(path.join(root, 'content/blog'))).toEqual(['cve-2030-1000.mdx']);
  expect(run(`--from-cve=${second}`)).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/cve-2030-1000.mdx already covers CVE-2030-1001\.\n.*--again/),
  });
  expect(run('--again', '--from-cve', second).stdout).toContain('/blog/cve-2030-1001\n');
  expect(fs.readFileSync(path.join(root, 'content/products.yaml'), 'utf8').match(/name:/g)).toHaveLength(1);
});

test.each(['blog/cve-2030-1000.mdx', 'products.yaml'])(
  'writes nothing when %s does not fit on the disk',
  (name) => {
    const isDraft = name !== 'products.yaml';
    const catalogue = `- name: Box\n${isDraft ? '' : '# A comment.\n'.repeat(600)}`;
    const products = put('content/products.yaml', catalogue);
    const file = put(
      'a.json',
      recordJson(isDraft ? { descriptions: [{ value: 'word '.repeat(2000) }] } : {}),
    );
    const { status, stderr } = spawnSync(
      'bash',
      [
        '-c',
        'ulimit -f 4; exec "$@"',
        '-',
        process.execPath,
        '--import',
        'tsx',
        'src/cli/new.ts',
        '--from-cve',
        file,
      ],
      {
        env: { ...process.env, CONTENT_DIR: path.join(root, 'content'), TSX_DISABLE_CACHE: '1' },
        encoding: 'utf8',
      },
    );
    expect([status, stderr]).toEqual([1, expect.stringContaining(`${name} cannot be written (EFBIG)`)]);
    expect(fs.readdirSync(path.join(root, 'content'), { recursive: true }).sort()).toEqual([
      'blog',
      'products.yaml',
    ]);
    expect(fs.readFileSync(products, 'utf8')).toBe(catalogue);
  },
);

test('imports an OSV record, and knows one that is given as a title', () => {
  const file = put('a record.json', '{"id":"TEST-2030-1","modified":"2030-01-01T00:00:00Z"}');
  expect(run(file).stderr).toContain('Did you mean --from-osv?');
  expect(run(file, '--from-osv').stdout).toContain('/blog/test-2030-1\n');
});

test('keeps the dashes in a title', () => {
  run('--force is risky:', 'rm', '-rf', '--', 'package.json');
  const text = fs.readFileSync(
    path.join(root, 'content/blog/force-is-risky-rm--rf----package-json.mdx'),
    'utf8',
  );
  expect(text).toContain('title: "--force is risky: rm -rf -- package.json"');
});

test('names every source that it refuses, and writes nothing', () => {
  const files = [
    put('good.json', recordJson()),
    put('other.json', recordJson({ title: 'Revised' })),
    put('rejected.json', recordJson({}, [], { state: 'REJECTED' })),
    put('picture.png', Buffer.from('89504e470d0a1a0a0000000d494844520000000100000001', 'hex')),
    path.join(root, 'absent.json'),
  ];
  const { status, stderr } = run('--from-cve', ...files, root);
  expect(status).toBe(1);
  expect(stderr).toMatch(
    /other.json: .*different record.*\n.*was rejected.*\n.*not JSON.*\n.*no such file.*\n.*folder/,
  );
  expect(fs.existsSync(path.join(root, 'content'))).toBe(false);
});

test.each([
  [[], /^Usage/],
  [[' '], /title is empty/],
  [['--from-cve'], /needs a file/],
  [['--from-cv', 'a.json'], /no option "--from-cv"\. Did you mean "--from-cve"/],
  [['record.json'], /Did you mean --from-cve\?/],
  [['PYSEC-2030-1.yaml'], /Did you mean --from-osv\?/],
])('refuses %j', (args, reason) => {
  expect(run(...args)).toMatchObject({ status: 1, stderr: expect.stringMatching(reason) });
});
