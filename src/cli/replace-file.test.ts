import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import { withContent } from '../../tests/support/content';
import { replaceFile } from './replace-file';

test('replaces what a link leads to, and keeps its permissions', () =>
  withContent({ 'a.mdx': 'Old words' }, ({ content }) => {
    fs.chmodSync(`${content}/a.mdx`, 0o640);
    fs.symlinkSync('a.mdx', `${content}/b.mdx`);
    replaceFile(`${content}/b.mdx`, 'New');
    expect(fs.readFileSync(`${content}/a.mdx`, 'utf8')).toBe('New');
    expect(fs.statSync(`${content}/a.mdx`).mode & 0o777).toBe(0o640);
  }));

test('leaves the file as it was when the disk takes only a part', () =>
  withContent({ 'a.mdx': 'Old' }, ({ content }) => {
    const script = `require('./src/cli/replace-file').replaceFile(process.argv[1], 'x'.repeat(20000))`;
    const command = [process.execPath, '--require', 'tsx/cjs', '-e', script, `${content}/a.mdx`];
    const env = { ...process.env, TSX_DISABLE_CACHE: '1' };
    const { stderr } = spawnSync('sh', ['-c', 'ulimit -f 4; exec "$@"', 'sh', ...command], { env });
    expect(String(stderr)).toMatch(/a\.mdx cannot be written \(EFBIG\), and is as it was/);
    expect(fs.readFileSync(`${content}/a.mdx`, 'utf8')).toBe('Old');
    expect(fs.readdirSync(content)).toEqual(['a.mdx', 'site.yaml']);
  }));
