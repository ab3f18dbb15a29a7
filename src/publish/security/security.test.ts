import { createHash } from 'node:crypto';
import { mapValuesAsync } from 'es-toolkit';
import { captchaWarning, withPolicies } from '.';
import { headersFile } from './headers';
import { captchaStandIn } from '../../site/outputs';
import { securityTxt } from '../../site/outputs/security-txt';

const company = {
  url: 'https://firm.test',
  email: 'hello@firm.test',
  security: {},
  map: { latitude: '13', longitude: '80', embed: null },
};
const BUNDLE = 'app-0123456789abcdef0123.js';
const PAGE = `<!DOCTYPE html><html><head><meta charSet="utf-8"/><script>first("$&")</script>
<script type="application/ld+json">{}</script></head><body><header></header><main><script>smuggled()</script></main>
<script id="path">window.pagePath="/அ";\r\n</script><script src="/${BUNDLE}" async=""></script></body></html>`;
const FILES = {
  '404.html': PAGE,
  'blog/a.html': PAGE,
  'ownership.html': 'site-verification',
  [BUNDLE]: '',
  'plain.js': '',
  'old.html': Buffer.from('<head></head>Caf\xe9', 'latin1'),
  [`copy/${BUNDLE}`]: '',
};

const realEnv = process.env;
let written;
const read = (name) => written[`/${name}`].toString();
async function secure({ preview = false, ...options } = {}) {
  const files = Object.fromEntries(
    Object.entries(FILES).map(([name, content]) => [`/${name}`, () => content]),
  );
  written = await mapValuesAsync(withPolicies(files, options.company ?? company, preview), async (make) =>
    make(),
  );
  written['/_headers'] = headersFile(Object.keys(files), preview);
}
const hash = (code) => `'sha256-${createHash('sha256').update(code).digest('base64')}'`;
const sources = (directive, name = 'blog/a.html') =>
  new RegExp(`${directive} ([^;"]*)`).exec(read(name))[1].split(' ');

beforeEach(() => {
  process.env = {};
});

afterEach(() => {
  process.env = realEnv;
});

test.each(['404.html', 'blog/a.html'])(
  "%s allows the page's own scripts and none among its content",
  async (name) => {
    await secure();
    expect(sources('script-src', name)).toEqual([
      "'self'",
      hash('first("$&")'),
      hash('window.pagePath="/அ";\n'),
      "'wasm-unsafe-eval'",
    ]);
    expect(read(name)).toContain('<meta charSet="utf-8"/><meta http-equiv="Content-Security-Policy"');
    expect(read(name).replace(/<meta http-equiv[^>]*>/, '')).toBe(PAGE);
  },
);

test("an owner's page keeps its bytes, whatever its encoding", async () => {
  await secure();
  expect(written['/old.html'].toString('latin1')).toMatch(/^<head><meta [^>]*><\/head>Caf\xe9$/);
});

test('leaves a file that is no page as it is', async () => {
  await secure();
  expect(read('ownership.html')).toBe('site-verification');
});

test.each([true, false])(
  'only a preview lets in the drawer and turns search engines away: %s',
  async (preview) => {
    await secure({ preview });
    expect(read('blog/a.html').includes('app.netlify.com')).toBe(preview);
    expect(read('_headers').includes('X-Robots-Tag: noindex')).toBe(preview);
  },
);

test('sets each header once for any path, and caches only hashed files for good', async () => {
  await secure();
  const [everywhere, ...others] = read('_headers').split(/^(?=\/)/m);
  for (const name of [
    'frame-ancestors',
    'Strict-Transport',
    'nosniff',
    'Referrer-Policy',
    'Permissions-Policy',
  ]) {
    expect(everywhere).toContain(name);
  }
  expect(everywhere).not.toMatch(/cache-control|xss| Content-Type:/i);
  expect(others).toEqual([
    '/.well-known/security.txt\n  Content-Type: text/plain; charset=utf-8\n',
    '/.well-known/csaf/*\n  Access-Control-Allow-Origin: *\n',
    '/osv/*\n  Access-Control-Allow-Origin: *\n',
    '/static/*\n  Cache-Control: public, max-age=31536000, immutable\n',
    '/static/downloads/*\n  Content-Disposition: attachment\n',
    `/${BUNDLE}\n  Cache-Control: public, max-age=31536000, immutable\n`,
  ]);
});

test.each([
  [undefined, ['https://www.google.com/recaptcha/', 'https://www.gstatic.com/recaptcha/']],
  [
    'https://www.recaptcha.net/recaptcha/api.js',
    [
      'https://www.recaptcha.net/recaptcha/',
      'https://www.gstatic.com/recaptcha/',
      'https://www.gstatic.cn/recaptcha/',
    ],
  ],
  ['http://127.0.0.1:9/api.js', ['http://127.0.0.1:9']],
])("the captcha's sources follow its address, %s", async (url, expected) => {
  process.env = { GATSBY_RECAPTCHA_SITE_KEY: 'key', GATSBY_RECAPTCHA_SCRIPT_URL: url };
  await secure();
  expect(sources('script-src').slice(3, -1)).toEqual(expected);
  expect(sources('frame-src')).toContain(expected[0]);
  expect(sources('connect-src')).toEqual(["'self'", expected[0]]);
});

test.each([
  [null, ['https://www.openstreetmap.org']],
  ['https://maps.google.com/maps?q=a;b"&output=embed', ['https://maps.google.com', 'https://www.google.com']],
])("the map's sources follow its address, %s", async (embed, expected) => {
  await secure({ company: { ...company, map: { ...company.map, embed } } });
  expect(sources('frame-src')).toEqual(expected);
});

test.each([
  [{}, true, false],
  [{ GATSBY_RECAPTCHA_SITE_KEY: 'key' }, false, false],
  [{ NETLIFY: 'true' }, false, true],
  [{ NETLIFY: 'true', GATSBY_RECAPTCHA_SITE_KEY: 'key' }, false, false],
])('with %j, the stand-in is published: %s, and the build warns: %s', (env, published, warns) => {
  process.env = env;
  expect('/stand-in/recaptcha.js' in captchaStandIn()).toBe(published);
  expect(captchaWarning() !== null).toBe(warns);
});

test('security.txt follows RFC 9116', () => {
  const site = { settings: company, now: new Date('2030-01-01T10:00Z') };
  const documents = [{ meta: { kind: 'article', advisory: {} } }];
  expect(securityTxt({ ...site, documents }).split('\n')).toEqual([
    'Contact: mailto:hello@firm.test',
    'Contact: https://firm.test/contact',
    'Expires: 2030-11-27T00:00:00Z',
    'Preferred-Languages: en',
    'Canonical: https://firm.test/.well-known/security.txt',
    'CSAF: https://firm.test/.well-known/csaf/provider-metadata.json',
    '',
  ]);
  expect(securityTxt({ ...site, documents: [] })).toMatch(/^Contact: [^]*security\.txt\n$/);
});
