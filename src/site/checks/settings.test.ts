import { wcagContrast } from 'culori';
import fc from 'fast-check';
import fs from 'node:fs';
import { article, check, withContent } from '../../../tests/support/content';
import { COLOURS, tint, tintText } from '../outputs/brand/palette';
import { checkLaunch } from './launch';

const SETTINGS = fs.readFileSync('tests/fixtures/site/site.yaml', 'utf8');
const LINE = SETTINGS.split('\n').length;
const page = (keys = '') => `---\ntitle: T\ndescription: D\n${keys}\n---\n`;

test.each([
  ['navigation: { header: [{ label: A, href: /nowhere }] }', /error: .*broken/],
  ['navigation: { footer: [{ label: A, href: /careers }] }', /error: .*not published/],
  ['security: { key: /pgp.txt }', /error: .*broken/],
  ['security: { policy: "http://thorn.test/policy" }', /warning: .*only https/],
  ['brand: { logo: ./none.svg }', /error: .*missing/],
  ['brand: { logo: "https://cdn.test/a.svg" }', /error: .*not a file of this site/],
  ['brand: { color: teal }', /error: .*not a colour in hex/],
  ["brand: { color: '#facc15' }", /warning: .*contrast of 1\.\d to 1.*such as '#\w{6}'/],
  ['pageTitles: nice', /error: .*"headline" or "address"/],
])('%s is reported at its line', async (setting, message) => {
  const problems = await check({ 'site.yaml': SETTINGS + setting, 'pages/careers.mdx': page('draft: true') });
  expect(problems).toEqual([expect.stringMatching(message)]);
  expect(problems[0]).toContain(`site.yaml:${LINE}:`);
});

test.each(["'#0f766e'", '#0F766E', '0f766e', "'#036'"])('the colour %s is accepted', async (colour) => {
  expect(await check({ 'site.yaml': `${SETTINGS}brand:\n  color: ${colour}\n` })).toEqual([]);
});

test('any brand colour is used as typed, keeps text readable, and leaves the severities alone', () => {
  const hex = fc.integer({ min: 0, max: 0xffffff }).map((value) => `#${value.toString(16).padStart(6, '0')}`);
  fc.assert(
    fc.property(hex, (brand) => {
      expect(tint(COLOURS.blue, brand)).toBe(brand);
      expect(wcagContrast(tint(COLOURS.pale, brand), tint('#0f2147', brand))).toBeGreaterThan(4.5);
      expect(wcagContrast(tint('#56637d', brand), tint('#f4f6fa', brand))).toBeGreaterThan(4.5);
      expect(tintText('#b3141f #a84300 #7d5a00 #14693b #ffffff', brand)).toBe(
        '#b3141f #a84300 #7d5a00 #14693b #ffffff',
      );
    }),
    { seed: 15 },
  );
});

test.each([
  [{ 'pages/home.mdx': page('draft: yes') }, /home\.mdx:1: error: .*cannot be a draft/],
  [{ 'pages/search.mdx': page() }, /search\.mdx:1: warning: .*no search/],
  [{ 'blog/பாதுகாப்பு-2025.mdx': article() }, /warning: .*at \/blog\/2025, without "பாதுகாப்பு"/],
  ...['x copy', 'x - Copy (2)', 'x (1)', 'Copy of x', 'x copy/index'].map((name) => [
    { 'blog/x.mdx': article(), [`blog/${name}.mdx`]: article() },
    /warning: This looks like a copy of .*blog\/x\.mdx/,
  ]),
  ...[{ draft: true }, { date: '2999-06-01' }].map((keys) => [
    { 'blog/a.mdx': article('[b](/blog/b)', { date: '2999-01-01' }), 'blog/b.mdx': article('', keys) },
    /a\.mdx:7: warning: .*still be hidden when this one goes live/,
  ]),
])('%#: a slip that would reach the site is reported', async (files, message) => {
  expect(await check(files)).toEqual([expect.stringMatching(message)]);
});

test('names with accents or numbers, and a link to an article that goes live first, are no slips', async () => {
  expect(
    await check({
      'blog/café.mdx': article('[b](/blog/cafe-2)', { date: '2999-06-01' }),
      'blog/café-2.mdx': article('', { date: '2999-01-01' }),
    }),
  ).toEqual([]);
});

describe('the launch check', () => {
  const NAMES =
    'GATSBY_RECAPTCHA_SITE_KEY RECAPTCHA_SECRET_KEY SMTP_HOST SMTP_USER SMTP_PASSWORD MAIL_FROM MAIL_TO';
  const ENV = Object.fromEntries(`${NAMES} PREVIEWS_ARE_PRIVATE`.split(' ').map((name) => [name, 'true']));
  const READY = `${SETTINGS}grievanceOfficer: { name: The Privacy Desk }\n`;
  const left = (settings, env = ENV) =>
    withContent({ 'site.yaml': settings }, (folders) => checkLaunch(folders, env).map(({ cause }) => cause));

  test.each([
    [READY, []],
    [READY.replace('thorn.test', 'thorn.example'), [/"url" is still a stand-in/]],
    [READY.replace("O'Neil & Thorn", 'Kaaval Security'), [/"name"/]],
    [READY.replace('13.08', '13.0067').replace('80.27', '80.2206'), [/"map" is still a stand-in/]],
    [READY.replace('Harbour Side', 'Guindy'), []],
    [READY.replace('end: 40', 'end: 1000'), [/unconfirmed sample figures: Projects\./]],
    [`${READY.replace('end: 40', 'end: 1000')}countersConfirmed: yes`, []],
    [SETTINGS, [/grievances/]],
    [`${READY}security: { email: psirt@acme.example }`, [/"security.email" is still a stand-in/]],
    [READY.replace('Desk', 'Desk, email: privacy@acme.example'), [/"grievanceOfficer.email"/]],
    [`${READY}brand: { color: teal }`, [/cannot read this file/]],
  ])('%#: lists what is left of the settings', async (settings, causes) => {
    expect(await left(settings)).toEqual(causes.map((cause) => expect.stringMatching(cause)));
  });

  test('names the setting for private previews, which a site can do without', async () => {
    const env = { ...ENV, PREVIEWS_ARE_PRIVATE: undefined };
    expect(await withContent({ 'site.yaml': READY }, (folders) => checkLaunch(folders, env))).toMatchObject([
      { level: 'warning', cause: expect.stringContaining('PREVIEWS_ARE_PRIVATE') },
    ]);
  });

  test('lists a missing variable', async () => {
    expect(await left(READY, { ...ENV, MAIL_TO: ' ' })).toEqual([expect.stringContaining('MAIL_TO')]);
  });
});
