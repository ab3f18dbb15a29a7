import { spawnSync } from 'node:child_process';
import path from 'node:path';
import { article, withContent } from '../../tests/support/content';

const files = { 'blog/good.mdx': article('[a](#none)'), 'blog/bad,one.mdx': article('[100%](/none)') };

const run = (names, env = {}) =>
  withContent(files, ({ content }) =>
    spawnSync(
      process.execPath,
      ['--import', 'tsx', 'src/cli/check.ts', ...names.map((name) => path.join(content, name))],
      {
        encoding: 'utf8',
        env: { ...process.env, GITHUB_ACTIONS: '', CONTENT_DIR: content, ...env },
      },
    ),
  );

test('exits 1 on an error, with annotations under GitHub Actions', async () => {
  const { status, stdout, stderr } = await run([], { GITHUB_ACTIONS: 'true' });
  expect([status, stderr]).toEqual([1, '']);
  expect(stdout).toMatch(/^::error file=.*bad%2Cone\.mdx,line=7::The link/m);
  expect(stdout).toContain('1 error, 1 warning');
});

test('checks only the given file, and passes on a warning', async () => {
  const { status, stdout } = await run(['blog/good.mdx']);
  expect(status).toBe(0);
  expect(stdout).toMatch(/^\S*good\.mdx:7: warning: .*\nContent checked: 0 errors, 1 warning\.\n$/);
});

test('fails on a file that does not exist', async () => {
  expect(await run(['blog/none.mdx'])).toMatchObject({
    status: 1,
    stdout: expect.stringContaining('no such file'),
  });
});
