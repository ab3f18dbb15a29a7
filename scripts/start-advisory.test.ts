import { execFile } from 'node:child_process';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { parse } from 'yaml';
import { checkContent } from '../src/site/check';
import { recordJson } from '../tests/support/cve-record';
import { mockService } from '../tests/support/mock-service';
import { msrcXml } from '../tests/support/msrc';

const service = mockService({
  '/CVE-2030-1000': recordJson(),
  '/CVE-2030-1001': recordJson({}, [], { cveId: 'CVE-2030-1001' }),
  '/2030-Jan': msrcXml([{ fixes: [['Widget', '1.2.3']] }]),
});
let root;
beforeEach(() => (root = fs.mkdtempSync(path.join(os.tmpdir(), 'start-'))));
afterEach(() => fs.rmSync(root, { recursive: true }));

function run(subject) {
  const env = {
    ...process.env,
    SUBJECT: subject,
    CONTENT_DIR: path.join(root, 'content'),
    CVE_API_URL: service.url,
    MSRC_API_URL: service.url,
  };
  return new Promise((resolve) =>
    execFile(process.execPath, ['--import', 'tsx', 'scripts/start-advisory.ts', root], { env }, (error) =>
      resolve(error?.code ?? 0),
    ),
  );
}

test.each([
  ['cve-2030-1000, and CVE‑2030‑1001', 'CVE-2030-1000, CVE-2030-1001'],
  [' 2030-jan ', "Microsoft's updates for January 2030"],
])(
  'drafts %j, with the words of its pull request',
  async (subject, about) => {
    expect(await run(subject)).toBe(0);
    const [draft] = fs.readdirSync(path.join(root, 'content/blog'));
    expect(fs.readFileSync(path.join(root, 'title.txt'), 'utf8')).toBe(`Start an advisory on ${about}\n`);
    expect(fs.readFileSync(path.join(root, 'body.md'), 'utf8')).toContain(draft);
  },
  60_000,
);

test.each(['CVE-2030-1000 $(echo a)', 'package.json --from-osv'])(
  'refuses %j, and does nothing',
  async (subject) => {
    expect(await run(subject)).toBe(1);
    expect([...fs.readdirSync(root), ...service.requests]).toEqual([]);
  },
  60_000,
);

test('the workflow puts no expression into a command', () => {
  const { steps } = parse(fs.readFileSync('.github/workflows/start-advisory.yml', 'utf8')).jobs.draft;
  const commands = steps.flatMap((step) => step.run ?? []).join('\n');
  expect(commands).toContain('scripts/start-advisory.ts');
  expect(commands).not.toContain('${{');
});

test('the template in the guide to editing in the browser passes the check', async () => {
  const [, template] = /```mdx\n([^]*?)```/.exec(fs.readFileSync('docs/editing-in-the-browser.md', 'utf8'));
  fs.mkdirSync(path.join(root, 'blog'));
  const file = path.join(root, 'blog/template.mdx');
  fs.writeFileSync(file, template);
  expect(await checkContent({ content: root, static: path.resolve('static') }, [file])).toEqual([]);
});
