import { execFile } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { article, withContent } from '../../tests/support/content';
import { mockService } from '../../tests/support/mock-service';

const CATALOGUE = JSON.stringify({
  dateReleased: '2030-04-01T17:00:00Z',
  vulnerabilities: [{ cveID: 'CVE-2030-1000', dateAdded: '2030-03-01', dueDate: '2030-03-22' }],
});
const ADVISORY = article('Text.', {
  advisory: '{ vendor: Acme, products: [Widget], vulnerabilities: [{ cve: CVE-2030-1000 }] }',
});
const UPDATED = expect.stringMatching(
  /Now known to be exploited.*1000, kevAdded: 2030-03-01, kevDue: 2030-03-22/,
);

const service = mockService({ '/kev.json': CATALOGUE, '/down': (response) => response.writeHead(503).end() });

const run = (address, args = [], files = {}) =>
  withContent({ 'blog/a.mdx': ADVISORY, ...files }, async ({ content }) => {
    const env = {
      ...process.env,
      CONTENT_DIR: content,
      KEV_URL: service.url + address,
      npm_lifecycle_event: 'kev',
      INIT_CWD: content,
    };
    const result = await new Promise((resolve) =>
      execFile(
        process.execPath,
        ['--import', 'tsx', 'src/cli/kev.ts', ...args],
        { env },
        (error, stdout, stderr) => resolve({ status: error?.code ?? 0, stdout, stderr }),
      ),
    );
    return { ...result, text: fs.readFileSync(path.join(content, 'blog/a.mdx'), 'utf8') };
  });

test('downloads the catalogue, and prints what changed', async () => {
  const { status, stdout, text } = await run('/kev.json');
  expect([status, text]).toEqual([0, UPDATED]);
  expect(stdout).toMatch(
    /a\.mdx: CVE-2030-1000: kevAdded none → 2030-03-01\n.*2030-03-22\n.*new revision.*\n.*1 file changed/,
  );
});

test('changes nothing when the download fails', async () => {
  expect(await run('/down')).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/503/),
    text: ADVISORY,
  });
});

test('reads a file from where the writer stands, and goes on past a broken article', async () => {
  const files = { 'saved.json': CATALOGUE, 'blog/0.mdx': 'No frontmatter' };
  expect(await run('/down', ['saved.json'], files)).toMatchObject({
    status: 1,
    stdout: expect.stringMatching(/0\.mdx: error: .*skipped/),
    text: UPDATED,
  });
});
