import { JSDOM } from 'jsdom';
import { previewBar, sourcesScript } from './bar';
import { sourceLinker } from './source-link';

const FILE = '/repo/content/blog/a #1.mdx';
const linkTo = (env, file = FILE) =>
  sourceLinker({ HEAD: 'fix/a#b', BRANCH: 'pull/7/head', ...env }, '/repo')(file);
const END = 'blob/fix/a%23b/content/blog/a%20%231.mdx';

test.each([
  ['https://github.com/acme/site', 'github.com/acme/site'],
  ['https://name:secret@github.com/acme/site.git/', 'github.com/acme/site'],
  ['git@github.com:acme/site.js.git', 'github.com/acme/site.js'],
  ['ssh://git@github.com:22/acme/site', 'github.com/acme/site'],
  ['git@gitlab.com:acme/web/site', 'gitlab.com/acme/web/site/-'],
  [
    'https://oauth2:secret@gitlab.acme.example:8443/web/site.git?token=secret',
    'gitlab.acme.example:8443/web/site/-',
  ],
])('links to the branch in %s', (REPOSITORY_URL, base) => {
  expect(linkTo({ REPOSITORY_URL })).toBe(`https://${base}/${END}`);
});

test.each([undefined, '', 'git@bitbucket.org:acme/site', 'https://github.com/', 'not an address'])(
  'gives no link for %s',
  (REPOSITORY_URL) => expect(linkTo({ REPOSITORY_URL })).toBeUndefined(),
);

test('falls back on the commit, and links to no file outside the repository', () => {
  const env = { REPOSITORY_URL: 'https://github.com/a/b', HEAD: undefined, COMMIT_REF: 'abc123' };
  expect(linkTo(env)).toContain('/blob/abc123/content/');
  expect(linkTo(env, '/elsewhere/a.mdx')).toBeUndefined();
});

test("the bar marks a page noindex, and its source link follows the visitor's moves", async () => {
  const urls = new Map([
    ['/', 'https://github.com/a/b/blob/c/home.mdx'],
    ['/about', 'https://github.com/a/b/blob/c/about.mdx'],
  ]);
  const page = '<head></head><body><div id="___gatsby"></div></body>';
  const { window } = new JSDOM(previewBar('1 changed', urls)(page, '/'), {
    url: 'https://site.test/',
    runScripts: 'outside-only',
  });
  const { document, history } = window;
  expect(document.querySelector('head > meta[name=robots]').content).toBe('noindex');
  expect(document.querySelector('body > #previewBar a[href="/review"]')).not.toBeNull();
  const link = document.getElementById('previewSource');
  expect(link.href).toBe(urls.get('/'));

  window.eval(sourcesScript(urls));
  const visit = async (route) => {
    history.pushState(null, '', route);
    document.getElementById('___gatsby').append(route);
    await Promise.resolve();
    return link.hidden ? null : link.href;
  };
  expect([await visit('/advisories'), await visit('/about/')]).toEqual([null, urls.get('/about')]);
});
