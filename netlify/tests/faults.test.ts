import { createServer } from 'node:net';
import { freePort, listen } from '../../scripts/local/loopback';
import { startMailServer } from '../../scripts/local/mail-server';
import { DEADLINES, handle } from '../send-mail/handle';
import { readSettings } from '../send-mail/settings';
import {
  captchaServer,
  closeAfterTest,
  logs,
  mails,
  mailServer,
  MESSAGE,
  post,
  SECRETS,
  token,
} from './harness';

const SERVER_REPLY = 'internal-relay-7 says no';
const VERDICT = { success: true, score: 0.9, action: 'submitForm', hostname: 'site.test' };
const settings = () => readSettings(process.env);
const refuse =
  (responseCode) =>
  (...args) =>
    args.at(-1)(Object.assign(new Error(SERVER_REPLY), { responseCode }));
const answer = (reply) => captchaServer((_, response) => response.end(JSON.stringify(reply)));

async function expectRefusal(answering, status, log) {
  const response = await answering;
  const { message, outcome } = await response.json();
  expect([response.status, mails, outcome]).toEqual([status, [], undefined]);
  expect(message).toMatch(/^[A-Z].*\.$/);
  expect(logs).toEqual([expect.stringContaining(log)]);
  for (const hidden of [SERVER_REPLY, '127.0.0.1', ...Object.values(SECRETS), ...Object.values(MESSAGE)]) {
    expect(message + logs[0]).not.toContain(hidden);
  }
}

describe('the mail server', () => {
  const afterData = (then) => (stream, _, done) => stream.resume().on('end', () => then(done));

  test.each([
    ['is busy', { onConnect: refuse(421) }, 503, '421'],
    ['defers the recipient', { onRcptTo: refuse(451) }, 503, '451'],
    ['refuses the recipient', { onRcptTo: refuse(550) }, 502, '550'],
    ['defers the message', { onData: afterData(refuse(452)) }, 503, '452'],
    ['refuses the message', { onData: afterData(refuse(554)) }, 502, '554'],
    ['refuses the login', { onAuth: refuse(535) }, 502, 'EAUTH'],
  ])('%s', async (_, options, status, log) => {
    await mailServer(options);
    await expectRefusal(handle(post(), settings), status, log);
  });

  test.each([
    ['never greets', { onConnect() {} }],
    ['stalls before it asks for the text', { onRcptTo() {} }],
  ])('%s', async (_, options) => {
    await mailServer(options);
    await expectRefusal(handle(post(), settings, { ...DEADLINES, mail: 1000 }), 504, 'EABORT');
  });

  test('is down', async () => {
    process.env.SMTP_PORT = String(await freePort());
    await expectRefusal(handle(post(), settings), 502, 'ESOCKET');
  });

  test('hangs up', async () => {
    process.env.SMTP_PORT = String(
      (await closeAfterTest(listen(createServer((socket) => socket.end())))).port,
    );
    await expectRefusal(handle(post(), settings), 502, 'ECONNECTION');
  });

  test.each(['onMailFrom', 'onRcptTo'])('hangs up in %s, before it has asked for the text', async (step) => {
    const server = await closeAfterTest(startMailServer(() => {}, { [step]: () => server.close() }));
    process.env.SMTP_PORT = String(server.port);
    await expectRefusal(handle(post(), settings), 502, 'SMTP');
  });

  test.each([
    ['has no TLS', ['STARTTLS'], 'ETLS'],
    ['has an untrusted certificate', [], 'ESOCKET'],
  ])('%s, and never gets the password', async (_, disabledCommands, log) => {
    const onAuth = jest.fn();
    await mailServer({ disabledCommands, onAuth });
    const asIfRemote = () => ({ ...settings(), smtp: { ...settings().smtp, requireTls: true } });
    await expectRefusal(handle(post(), asIfRemote), 502, log);
    expect(onAuth).not.toHaveBeenCalled();
  });
});

describe('the captcha service', () => {
  test.each([
    ['scores low', { ...VERDICT, score: 0.3 }, 403, 'score 0.3'],
    ['names another action', { ...VERDICT, action: 'login' }, 403, 'action'],
    ['names another host', { ...VERDICT, hostname: 'site.test.evil.test' }, 403, 'host'],
    ['names no host', { ...VERDICT, hostname: undefined }, 403, 'host'],
    ['refuses the token', { ...VERDICT, success: false, 'error-codes': ['new-code'] }, 403, 'refused'],
    [
      'refuses our secret',
      { success: false, 'error-codes': ['invalid-input-secret'] },
      500,
      'RECAPTCHA_SECRET_KEY',
    ],
    ['passes everyone, over quota', { ...VERDICT, 'error-codes': ['Over free quota.'] }, 503, 'quota'],
    ['says so in another field', { ...VERDICT, note: 'Quota exceeded' }, 503, 'quota'],
    ['fails everyone, over quota', { success: false, 'error-codes': ['Over free quota.'] }, 503, 'quota'],
    ['gives no score', { ...VERDICT, score: undefined }, 502, 'verdict'],
    ['gives text for a flag', { ...VERDICT, success: 'false' }, 502, 'verdict'],
    ['answers null', null, 502, 'verdict'],
  ])('%s', async (_, reply, status, log) => {
    await answer(reply);
    await expectRefusal(handle(post(), settings), status, log);
  });

  test.each([
    ['answers HTML', (_, response) => response.end(`<h1>${SERVER_REPLY}`), 'without JSON'],
    ['fails', (_, response) => response.writeHead(500).end(JSON.stringify(VERDICT)), 'HTTP 500'],
    ['redirects', (_, response) => response.writeHead(307, { location: '/elsewhere' }).end(), 'HTTP 307'],
  ])('%s', async (_, listener, log) => {
    await captchaServer(listener);
    await expectRefusal(handle(post(), settings), 502, log);
  });

  test.each([
    ['never answers', () => {}],
    ['never finishes', (_, response) => response.write('{')],
  ])('%s', async (_, listener) => {
    await captchaServer(listener);
    await expectRefusal(handle(post(), settings, { ...DEADLINES, checks: 200 }), 504, 'in time');
  });

  test('is down', async () => {
    process.env.RECAPTCHA_VERIFY_URL = `http://127.0.0.1:${await freePort()}`;
    await expectRefusal(handle(post(), settings), 502, 'could not be reached');
  });

  test('refuses a token that is used, stale or made up', async () => {
    const once = token();
    const statuses = [];
    for (const each of [once, once, token({ issued: Date.now() - 121_000 }), 'made-up']) {
      statuses.push((await handle(post({ token: each }), settings)).status);
    }
    expect([statuses, mails.length]).toEqual([[200, 403, 403, 403], 1]);
  });

  test("passes a score of 0.5 on the site's main host, whatever its name", async () => {
    process.env.URL = 'https://quotations.test';
    await answer({ ...VERDICT, score: 0.5, hostname: 'quotations.test', newField: 1 });
    expect((await handle(post(), settings)).status).toBe(200);
  });
});

test('an unforeseen error is a plain 500', async () => {
  const broken = () => {
    throw new Error(MESSAGE.body);
  };
  await expectRefusal(handle(post(), broken), 500, 'unexpected');
});
