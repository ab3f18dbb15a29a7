import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { formatMail, startInbox } from './inbox';
import { localSettings } from './settings';

describe('localSettings', () => {
  const standIns = { companyEmail: 'hello@firm.test', smtpPort: 2525, captchaUrl: 'http://127.0.0.1:9' };

  test('points everything at the stand-ins, and takes an empty value as unset', () => {
    expect(localSettings({ SMTP_HOST: '' }, standIns)).toMatchObject({
      SMTP_HOST: '127.0.0.1',
      SMTP_PORT: '2525',
      MAIL_TO: 'hello@firm.test',
      RECAPTCHA_VERIFY_URL: 'http://127.0.0.1:9/siteverify',
    });
  });

  test("does not mix a stand-in's settings into the user's own service", () => {
    const own = {
      SMTP_HOST: 'smtp.firm.test',
      MAIL_TO: 'me@firm.test',
      GATSBY_RECAPTCHA_SITE_KEY: 'a',
      RECAPTCHA_SECRET_KEY: 'b',
    };
    expect(localSettings(own, standIns)).toEqual({ ...own, MAIL_FROM: 'hello@firm.test' });
  });
});

test('the inbox shows mail as inert text', async () => {
  const mail = {
    from: 'a',
    recipients: ['b'],
    replyTo: [],
    subject: '\x1b[2J',
    text: '<script>\nஅ',
    headerNames: [],
  };
  expect(formatMail(mail)).toContain('Subject:  [2J\n\n<script>\nஅ');
  const inbox = await startInbox([mail]);
  const response = await fetch(inbox.url);
  expect(response.headers.get('content-type')).toBe('text/plain; charset=utf-8');
  expect(await response.text()).toContain(formatMail(mail));
  await inbox.close();
});

test.each(['SIGINT', 'SIGTERM', 'SIGKILL'])('nothing outlives a command that gets %s', async (signal) => {
  const grandchild = `console.log('up'); process.on('SIGTERM', () => {}); setTimeout(() => console.log('alive'), 30000)`;
  const child = `child_process.spawn(process.execPath, ['-e', ${JSON.stringify(grandchild)}], { stdio: 'inherit' })`;
  const script = `const { main, run } = require('./scripts/local/processes.ts'); main(() => run('-e', [${JSON.stringify(child)}]))`;
  const command = spawn(process.execPath, ['--require', 'tsx/cjs', '-'], {
    stdio: ['pipe', 'pipe', 'inherit'],
  });
  command.stdin.end(script);
  let output = '';
  command.stdout.on('data', (chunk) => {
    output += chunk;
    command.kill(signal);
  });
  // Every descendant holds this pipe, so it closes only when the last of them has gone.
  await once(command.stdout, 'close');
  expect(output).toBe('up\n');
});
