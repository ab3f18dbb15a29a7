import sendMail from '../functions/send-mail.mts';
import { handle } from '../send-mail/handle';
import { readSettings } from '../send-mail/settings';
import { mails, post } from './harness';

afterEach(() => expect(mails).toEqual([]));

test.each([
  ['name', undefined],
  ['name', ' \n '],
  ['name', 'x'.repeat(201)],
  ['name', 7],
  ['fromaddress', 'asha'],
  ['fromaddress', 'asha@gmail'],
  ['fromaddress', 'a..b@example.com'],
  ['fromaddress', '.a@example.com'],
  ['fromaddress', 'a.@example.com'],
  ['fromaddress', 'a@example.com, b@evil.test'],
  ['fromaddress', 'a@example.com\nBcc: b@evil.test'],
  ['fromaddress', 'a@example.com\n'],
  ['fromaddress', ['a@example.com']],
  ['subject', null],
  ['subject', 'x'.repeat(301)],
  ['body', ''],
  ['body', 'x'.repeat(20_001)],
  ['body', { path: 'package.json' }],
  ['token', undefined],
  ['token', {}],
])('400 names a bad %s (%#)', async (field, value) => {
  const response = await sendMail(post({ [field]: value }));
  expect(response.status).toBe(400);
  expect(await response.json()).toEqual({ field, message: expect.stringContaining(`The ${field} field`) });
});

test.each(['', '{', 'null', '[]', '"text"', new Uint8Array([0x22, 0xff, 0x22])])(
  '400 for a body that is no JSON object (%#)',
  async (body) => {
    const response = await sendMail(post({}, { body }));
    expect([response.status, (await response.json()).message]).toEqual([
      400,
      expect.stringContaining('JSON'),
    ]);
  },
);

test.each(['GET', 'PUT', 'DELETE', 'OPTIONS'])('405 for %s', async (method) => {
  const response = await sendMail(post({}, { method, body: null }));
  expect([response.status, response.headers.get('allow')]).toEqual([405, 'POST']);
  expect(response.headers.get('access-control-allow-origin')).toBeNull();
  expect(await response.json()).toEqual({ message: expect.stringContaining('POST') });
});

test.each([
  'text/plain',
  'text/plain; application/json',
  'application/jsonp',
  'application/x-www-form-urlencoded',
])('415 for %s', async (type) => {
  expect((await sendMail(post({}, { headers: { 'content-type': type } }))).status).toBe(415);
});

test('413 begins just past 128 KB', async () => {
  const statusAt = async (size) => (await sendMail(post({}, { body: '{}'.padEnd(size) }))).status;
  expect([await statusAt(128 * 1024), await statusAt(128 * 1024 + 1)]).toEqual([400, 413]);
});

test('413 for an endless body that claims to be small', async () => {
  const body = new ReadableStream({ pull: (stream) => stream.enqueue(new Uint8Array(4096)) });
  const headers = { 'content-type': 'application/json', 'content-length': '10' };
  expect((await sendMail(post({}, { body, headers, duplex: 'half' }))).status).toBe(413);
});

test('answers a body that never finishes', async () => {
  const request = post({}, { body: new ReadableStream(), duplex: 'half' });
  const response = await handle(request, () => readSettings(process.env), { checks: 50, mail: 50 });
  expect(response.status).toBe(400);
});
