import { setTimeout as pause } from 'node:timers/promises';
import { startMailServer } from '../../scripts/local/mail-server';
import sendMail from '../functions/send-mail.mts';
import { DEADLINES, handle } from '../send-mail/handle';
import { readSettings } from '../send-mail/settings';
import { closeAfterTest, mails, post } from './harness';

const keyed = (key, changes) =>
  post(changes, { headers: { 'content-type': 'application/json', 'idempotency-key': key } });
const distinctIds = () => new Set(mails.map(({ messageId }) => messageId)).size;

/** Stores each mail, and does `then` before it confirms the first. */
async function storeFirst(then) {
  const starting = startMailServer((mail) => mails.push(mail) === 1 && then(server));
  const server = await closeAfterTest(starting);
  process.env.SMTP_PORT = String(server.port);
}

test.each([
  ['stalls', () => new Promise(() => {}), 504],
  ['drops the line', (server) => server.close(), 502],
])('a server that takes the text and %s leaves the outcome unknown', async (_, then, status) => {
  const workingPort = process.env.SMTP_PORT;
  await storeFirst(then);
  const response = await handle(keyed('draft-1'), () => readSettings(process.env), {
    ...DEADLINES,
    mail: 3000,
  });
  expect([response.status, await response.json()]).toEqual([
    status,
    { outcome: 'unknown', message: expect.stringContaining('may have arrived') },
  ]);

  process.env.SMTP_PORT = workingPort;
  expect((await sendMail(keyed('draft-1'))).status).toBe(200);
  expect([mails.length, distinctIds()]).toEqual([2, 1]);
  expect(mails[0].messageId).toMatch(/^<[\da-f]{32}@firm\.test>$/);
});

test('a server that is silent for 11 seconds before it confirms has sent the mail', async () => {
  await storeFirst(() => pause(11_000));
  expect([(await sendMail(post())).status, mails.length]).toEqual([200, 1]);
});

test.each([
  ['another key', () => [keyed('one'), keyed('two')]],
  ['no key', () => [post(), post()]],
  ['an empty key', () => [keyed(''), keyed('')]],
  ['the same key and other words', () => [keyed('one'), keyed('one', { body: 'Reworded' })]],
  ['the same key from another sender', () => [keyed('one'), keyed('one', { fromaddress: 'b@example.com' })]],
])('a message with %s has an id of its own', async (_, requests) => {
  for (const request of requests()) await sendMail(request);
  expect([mails.length, distinctIds()]).toEqual([2, 2]);
});

test('a key of any spelling stays out of the mail', async () => {
  await sendMail(keyed('"<odd key>@elsewhere.test", é'));
  expect(mails[0].messageId).toMatch(/^<[\da-f]{32}@firm\.test>$/);
});
