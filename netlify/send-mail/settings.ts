import { isIPv4 } from 'node:net';
import { misconfigured, Refusal } from './refusal';

export interface Settings {
  captcha: { secret: string; verifyUrl: string; siteHostname?: string };
  smtp: { host: string; port: number; requireTls: boolean; auth?: { user: string; pass: string } };
  mail: { from: string; to: string };
}

const GOOGLE_VERIFY_URL = 'https://www.google.com/recaptcha/api/siteverify';

function isLoopback(host: string): boolean {
  return (
    ['localhost', '::1', '[::1]'].includes(host.toLowerCase()) || (isIPv4(host) && host.startsWith('127.'))
  );
}

function isPrivateChannel(address: string): boolean {
  if (!URL.canParse(address)) return false;
  const { protocol, hostname } = new URL(address);
  return protocol === 'https:' || (protocol === 'http:' && isLoopback(hostname));
}

/** A context that Netlify adds later counts as a preview. Under netlify-cli the context is empty. */
function isPreview(deployContext: string): boolean {
  return !['production', 'dev', ''].includes(deployContext);
}

export function readSettings(env: NodeJS.ProcessEnv, deployContext = ''): Settings {
  const read = (name: string): string => env[name]?.trim() ?? '';
  const recipient = isPreview(deployContext) ? 'PREVIEW_MAIL_TO' : 'MAIL_TO';
  if (isPreview(deployContext) && !read(recipient)) {
    throw new Refusal(503, 'This is a preview of the site, and previews send no mail.', {
      log: `missing settings: ${recipient}`,
    });
  }

  const host = read('SMTP_HOST');
  const login = ['SMTP_USER', 'SMTP_PASSWORD'];
  const needsLogin = !isLoopback(host) || login.some(read);
  const required = [
    'RECAPTCHA_SECRET_KEY',
    'SMTP_HOST',
    ...(needsLogin ? login : []),
    'MAIL_FROM',
    recipient,
  ];
  const missing = required.filter((name) => !read(name));
  if (missing.length > 0) throw misconfigured(`missing settings: ${missing.join(', ')}`);

  const port = Number(read('SMTP_PORT') || 587);
  if (!Number.isInteger(port) || port < 1 || port > 65535)
    throw misconfigured('SMTP_PORT is not a port number');
  const verifyUrl = read('RECAPTCHA_VERIFY_URL') || GOOGLE_VERIFY_URL;
  if (!isPrivateChannel(verifyUrl)) throw misconfigured('RECAPTCHA_VERIFY_URL is not an https address');

  return {
    captcha: {
      secret: read('RECAPTCHA_SECRET_KEY'),
      verifyUrl,
      siteHostname: URL.canParse(read('URL')) ? new URL(read('URL')).hostname : undefined,
    },
    smtp: {
      // Nodemailer would ask DNS for localhost, and the answer need not be this machine.
      host: host.toLowerCase() === 'localhost' ? '127.0.0.1' : host,
      port,
      requireTls: !isLoopback(host),
      auth: needsLogin ? { user: read('SMTP_USER'), pass: env.SMTP_PASSWORD ?? '' } : undefined,
    },
    mail: { from: read('MAIL_FROM'), to: read(recipient) },
  };
}
