import sendMail from '../functions/send-mail.mts';
import { readSettings } from '../send-mail/settings';
import { logs, mails, post } from './harness';

const deployedAs = (context) => ({ deploy: { context } });

test.each(['RECAPTCHA_SECRET_KEY', 'SMTP_HOST', 'SMTP_USER', 'SMTP_PASSWORD', 'MAIL_FROM', 'MAIL_TO'])(
  'fails closed without %s, and names it in the log alone',
  async (name) => {
    process.env[name] = ' ';
    const response = await sendMail(post());
    expect([response.status, mails]).toEqual([500, []]);
    expect(logs).toEqual([`send-mail: 500: missing settings: ${name}`]);
    expect(await response.text()).not.toContain(name);
  },
);

test('names every missing setting at once', async () => {
  delete process.env.MAIL_FROM;
  delete process.env.MAIL_TO;
  await sendMail(post());
  expect(logs).toEqual([expect.stringContaining('MAIL_FROM, MAIL_TO')]);
});

test.each([
  ['SMTP_PORT', 'smtp'],
  ['SMTP_PORT', '70000'],
  ['RECAPTCHA_VERIFY_URL', 'nowhere'],
  ['RECAPTCHA_VERIFY_URL', 'http://verify.test'],
])('refuses %s=%s', (name, value) => {
  expect(() => readSettings({ ...process.env, [name]: value })).toThrow(
    expect.objectContaining({ status: 500, details: { log: expect.stringContaining(name) } }),
  );
});

test.each([
  ['smtp.firm.test', true],
  ['127.0.0.1.firm.test', true],
  ['localhost.firm.test', true],
  ['localhost', false],
  ['127.0.0.1', false],
  ['::1', false],
])('TLS for %s is required: %s', (SMTP_HOST, required) => {
  expect(readSettings({ ...process.env, SMTP_HOST }).smtp.requireTls).toBe(required);
});

describe.each(['deploy-preview', 'branch-deploy', 'a-future-context'])('in a %s', (context) => {
  test('mails only PREVIEW_MAIL_TO', async () => {
    process.env.PREVIEW_MAIL_TO = 'previews@firm.test';
    expect((await sendMail(post(), deployedAs(context))).status).toBe(200);
    expect(mails).toMatchObject([{ recipients: ['previews@firm.test'] }]);
  });

  test('otherwise says that previews send no mail', async () => {
    const response = await sendMail(post(), deployedAs(context));
    expect([response.status, mails]).toEqual([503, []]);
    expect((await response.json()).message).toContain('previews send no mail');
  });
});

test.each(['production', 'dev', ''])('mails MAIL_TO in the context "%s"', async (context) => {
  process.env.PREVIEW_MAIL_TO = 'previews@firm.test';
  await sendMail(post(), deployedAs(context));
  expect(mails).toMatchObject([{ recipients: ['sales@firm.test'] }]);
});
