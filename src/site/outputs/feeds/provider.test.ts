import { execFileSync, spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import * as openpgp from 'openpgp';
import { withContent } from '../../../../tests/support/content';
import { exportsFrom, outlinesOf } from '../../../../tests/support/feeds';
import { csafSigner } from './signer';

// Jest's sandbox has a Uint8Array of its own, which the library refuses to take Node's results for.
globalThis.Uint8Array = Object.getPrototypeOf(Buffer);

const CSAF = '/.well-known/csaf/';
const ARTICLES = {
  'a-b': { advisory: { foundByUs: true } },
  a_b: { date: '2024-05-01', updated: '2025-06-01' },
};
const makeKey = (options = {}) =>
  openpgp.generateKey({ userIDs: { name: 'Test' }, subkeys: [], date: new Date('2025-04-01'), ...options });

/** The files of a build with these variables, and a way to follow a link among them. */
async function provider(env = {}, articles = ARTICLES) {
  const made = exportsFrom(await outlinesOf(articles), await csafSigner(env));
  const files = Object.fromEntries(
    await Promise.all(Object.entries(made).map(async ([address, text]) => [address, await text])),
  );
  const get = (url, base = `https://example.test${CSAF}`) =>
    files[new URL(url, base).pathname.replace(/\/$/, '/index.html')];
  return { files, get, metadata: JSON.parse(get('provider-metadata.json')) };
}

test('without a key, only the directory is declared, and it leads to every document and its hash', async () => {
  const { get, metadata } = await provider();
  expect(metadata).toMatchObject({ role: 'csaf_provider', publisher: { category: 'other' } });
  expect(metadata.distributions).toEqual([{ directory_url: `https://example.test${CSAF}` }]);
  expect(get('index.txt')).toBe('2025/a-b.json\n2024/a_005fb.json\n');
  expect(get('changes.csv').split('\n')[0]).toBe('"2024/a_005fb.json","2025-05-31T18:30:00.000Z"');
  for (const path of get('index.txt').trim().split('\n')) {
    const [year, name] = path.split('/');
    expect(get(`${path}.sha512`)).toBe(`${createHash('sha512').update(get(path)).digest('hex')}  ${name}\n`);
    expect(get('./')).toContain(`href="${year}/"`);
    expect(get(`${year}/`)).toContain(`href="${name}"`);
  }
  const { entry } = JSON.parse(get('feed-tlp-white.json')).feed;
  expect(entry[0].link.map(({ rel, href }) => get(href) && rel)).toEqual(['self', 'hash']);
  const documents = entry.map(({ content }) => JSON.parse(get(content.src)).document);
  expect(documents.map(({ publisher }) => publisher.category)).toEqual(['other', 'discoverer']);
});

test.each([
  ['Ed25519', {}],
  ['RSA', { type: 'rsa', rsaBits: 2048 }],
  ['a subkey', { subkeys: [{ sign: true }] }],
])('with %s, gpgv accepts every signature, and an unchanged document keeps its bytes', async (_, options) => {
  const env = { CSAF_SIGNING_KEY: (await makeKey(options)).privateKey };
  const { files, get, metadata } = await provider(env);
  const [{ fingerprint, url }] = metadata.public_openpgp_keys;
  const key = await openpgp.readKey({ armoredKey: get(url) });
  expect([metadata.role, key.isPrivate()]).toEqual(['csaf_trusted_provider', false]);
  expect(key.getFingerprint().toUpperCase()).toBe(fingerprint);

  const { entry } = JSON.parse(get(metadata.distributions[0].rolie.feeds[0].url)).feed;
  expect(entry).toHaveLength(2);
  for (const { link } of entry) {
    const { self, signature } = Object.fromEntries(link.map(({ rel, href }) => [rel, get(href)]));
    await withContent({ 'key.gpg': key.write(), self, signature, forged: `${self} ` }, ({ content: cwd }) => {
      const args = ['--homedir', cwd, '--keyring', './key.gpg', 'signature'];
      execFileSync('gpgv', [...args, 'self'], { cwd, stdio: 'pipe' });
      expect(spawnSync('gpgv', [...args, 'forged'], { cwd }).status).toBe(1);
    });
  }
  const later = await provider(env, { ...ARTICLES, c: { date: '2025-08-01' } });
  for (const path of [`${CSAF}2025/a-b.json`, `${CSAF}2024/a_005fb.json`])
    for (const end of ['', '.asc']) expect(later.files[path + end]).toBe(files[path + end]);
});

test.each(['deploy-preview', 'branch-deploy'])('a %s never signs', async (CONTEXT) => {
  const { files } = await provider({ CONTEXT, CSAF_SIGNING_KEY: (await makeKey()).privateKey });
  expect(files).toEqual((await provider()).files);
});

test.each([' ', '\\n', '\r\n'])('reads a key whose line ends became %j', async (end) => {
  const { privateKey, publicKey } = await makeKey();
  const signer = await csafSigner({ CSAF_SIGNING_KEY: `"${privateKey.replaceAll('\n', end)}"` });
  expect(signer.publicKey).toBe(publicKey);
});

test.each([
  ['a public key', async () => (await makeKey()).publicKey, /is not an armoured OpenPGP secret key/],
  ['half a key', async () => (await makeKey()).privateKey.slice(0, 300), /is not an armoured/],
  ['an expired key', async () => (await makeKey({ keyExpirationTime: 60 })).privateKey, /has expired/],
  ['a locked key', async () => (await makeKey({ passphrase: 'x' })).privateKey, /has a passphrase/],
])('refuses %s, and quotes none of it', async (_, make, reason) => {
  const { message } = await csafSigner({ CSAF_SIGNING_KEY: await make() }).catch((error) => error);
  expect(message).toMatch(reason);
  expect(message).not.toMatch(/[\w+/]{20}/);
});
