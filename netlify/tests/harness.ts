import { afterEach, beforeEach, jest } from '@jest/globals';
import { createServer, type RequestListener } from 'node:http';
import type { SMTPServerOptions } from 'smtp-server';
import { startCaptcha } from '../../scripts/local/captcha';
import { listen, type Listener } from '../../scripts/local/loopback';
import { startMailServer, type Mail } from '../../scripts/local/mail-server';

export const MESSAGE = {
  name: 'Asha Rao',
  fromaddress: 'asha@example.com',
  subject: 'A test',
  body: 'Private words',
};
export const SECRETS = { RECAPTCHA_SECRET_KEY: 'captcha-secret-value', SMTP_PASSWORD: 'smtp-secret-value' };

/** What the mail server accepted and what the function logged, in the current test. */
export const mails: Mail[] = [];
export const logs: string[] = [];

const realEnv = process.env;
const listeners: Listener[] = [];

export async function closeAfterTest(starting: Promise<Listener>): Promise<Listener> {
  const listener = await starting;
  listeners.push(listener);
  return listener;
}

export async function mailServer(options?: SMTPServerOptions): Promise<void> {
  const { port } = await closeAfterTest(startMailServer((mail) => mails.push(mail), options));
  process.env.SMTP_PORT = String(port);
}

export async function captchaServer(answer: RequestListener): Promise<void> {
  process.env.RECAPTCHA_VERIFY_URL = (await closeAfterTest(listen(createServer(answer)))).url;
}

export function token(changes: object = {}): string {
  const fields = { action: 'submitForm', hostname: 'site.test', issued: Date.now(), nonce: Math.random() };
  return btoa(JSON.stringify({ ...fields, ...changes }));
}

export function post(changes: object = {}, init: RequestInit = {}): Request {
  return new Request('https://site.test/api/v1/send-mail', {
    method: 'POST',
    headers: { 'content-type': 'application/json' },
    body: JSON.stringify({ ...MESSAGE, token: token(), ...changes }),
    ...init,
  });
}

beforeEach(async () => {
  mails.length = 0;
  logs.length = 0;
  jest.spyOn(console, 'error').mockImplementation((line: string) => {
    // The mail server warns here about its own test certificate.
    if (!line.includes('smtp-server')) logs.push(line);
  });
  process.env = {
    ...SECRETS,
    RECAPTCHA_VERIFY_URL: (await closeAfterTest(startCaptcha())).url,
    SMTP_HOST: '127.0.0.1',
    SMTP_USER: 'website',
    MAIL_FROM: 'website@firm.test',
    MAIL_TO: 'sales@firm.test',
  };
  await mailServer();
});

afterEach(async () => {
  process.env = realEnv;
  jest.restoreAllMocks();
  await Promise.all(listeners.splice(0).map(({ close }) => close()));
});
