import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { withFirstCards, withoutScripts } from './browser/rewrites';
import { withSite } from './browser/server';
import { generateArticles } from './builds/articles';
import { startNode } from './command';
import { readOptions } from './options';
import { formatRow, tally } from './row';
import { median } from './statistics';

test('options choose parts, and refuse what they do not know', () => {
  expect(readOptions(['search', 'build', '--runs', '1'])).toEqual({
    parts: ['build', 'search'],
    articles: 1000,
    runs: 1,
  });
  expect(readOptions([]).parts).toEqual(expect.arrayContaining(['build', 'bytes', 'search', 'scan']));
  for (const args of [['speed'], ['--runs', '0'], ['--articles', '1e3'], ['--fast']])
    expect(() => readOptions(args)).toThrow('Usage: npm run bench');
});

test('generated articles are repeatable, distinct and about 800 words', () => {
  const articles = generateArticles(200);
  expect(generateArticles(20)).toEqual(articles.slice(0, 20));
  expect(new Set(articles.map(({ source }) => source.split('\n')[1])).size).toBe(200);
  const words = articles.map(({ source }) => source.split('\n---\n')[1].match(/[\w.]+/g).length);
  expect(Math.abs(median(words) - 800)).toBeLessThan(25);
});

test('the median is numeric, and lies between an even count of values', () => {
  expect([median([100, 9, 95]), median([4, 1, 2, 10])]).toEqual([95, 3]);
});

test('a row says whether it met its target, and one without a target is not counted', () => {
  const missed = {
    measure: 'Rebuild',
    result: '9 s',
    baseline: '10 s',
    target: { text: '6 s', isMet: false },
  };
  expect(formatRow(missed)).toBe('MISSED  Rebuild: 9 s | baseline 10 s | target 6 s');
  expect(tally([missed, { measure: 'Index', result: '1 KB' }])).toBe('0 of 1 targets met.');
});

test('a failed command reports the end of its output', async () => {
  const { done } = startNode(['-e', 'console.error(6 * 7); process.exit(1)'], os.tmpdir());
  await expect(done).rejects.toThrow('failed:\n42');
});

test('a baseline loses only its scripts or its extra cards', () => {
  const data = '<script type="application/ld+json">{}</script>';
  expect(withoutScripts('/a.html', `${data}<script>a<b</script><br/><script src="/a.js"></script>`)).toBe(
    `${data}<br/>`,
  );
  const list = (items) => `<main><ul data-derived="true">${items}</ul></main>`;
  expect(withFirstCards(1)('/blog.html', list('<li>a</li><li>b</li><li>c</li>'))).toBe(list('<li>a</li>'));
  expect(withFirstCards(1)('/page-data/blog/page-data.json', '{"a":{"cards":[1,2]}}')).toBe(
    '{"a":{"cards":[1]}}',
  );
});

test('the server rewrites and compresses text, and gives pretty URLs their headers', async () => {
  const root = fs.mkdtempSync(path.join(os.tmpdir(), 'served-'));
  const text = 'word '.repeat(500);
  const files = {
    _headers: '/*\n  X-All: a: b\n/other\n  X-Other: c\n',
    'blog.html': text,
    'a.png': 'Bytes',
  };
  fs.mkdirSync(path.join(root, 'blog'));
  for (const [name, content] of Object.entries(files)) fs.writeFileSync(path.join(root, name), content);
  await withSite(
    root,
    async ({ url, served }) => {
      const response = await fetch(`${url}/blog?q=a`);
      expect(await response.text()).toBe(`/blog.html ${text}`);
      expect([response.headers.get('x-all'), response.headers.get('x-other')]).toEqual(['a: b', null]);
      expect(served[0].bytes).toBeGreaterThan(0);
      expect(served[0].bytes).toBeLessThan(100);
      expect(response.headers.get('content-type')).toMatch(/^text\/html/);
      expect(await (await fetch(`${url}/a.png`)).text()).toBe('Bytes');
      expect(served[1]).toEqual({ name: '/a.png', bytes: 5, isPrefetch: false });
      expect((await fetch(`${url}/missing`)).status).toBe(404);
    },
    (name, body) => `${name} ${body}`,
  ).finally(() => fs.rmSync(root, { recursive: true }));
});
