import { createTransport, type SendMailOptions } from 'nodemailer';
import { Refusal } from './refusal';
import type { Settings } from './settings';

/** Only a backstop for a socket left behind: the signal ends the wait first. The defaults run to ten minutes. */
const STEP_TIMEOUT = 25_000;

interface SmtpError {
  code?: string;
  command?: string;
  responseCode?: number;
}

// The error's message holds the server's reply, which may quote the mail, so only codes are logged.
function explain({ code, command, responseCode }: SmtpError, isHandedOver: boolean): Refusal {
  const log = ['SMTP', code, command, responseCode].filter(Boolean).join(' ');
  const isLate = code === 'EABORT' || code === 'ETIMEDOUT';
  const isRefusal = responseCode !== undefined && responseCode >= 400;
  if (isHandedOver && !isRefusal) {
    return new Refusal(
      isLate ? 504 : 502,
      'Our mail server did not confirm your message, but it may have arrived.',
      {
        log: `${log}, after the whole text was handed over`,
        outcome: 'unknown',
      },
    );
  }
  if (isLate) return new Refusal(504, 'Our mail server did not answer in time.', { log });
  if (responseCode && responseCode < 500) {
    return new Refusal(503, 'Our mail server is busy. Please try again in a few minutes.', { log });
  }
  return new Refusal(502, 'Our mail server did not accept your message.', { log });
}

/** Returns only once the server has accepted the mail. It never retries, which could deliver it twice. */
export async function deliver(
  mail: SendMailOptions,
  { host, port, requireTls, auth }: Settings['smtp'],
  signal: AbortSignal,
): Promise<void> {
  const transport = createTransport({
    host,
    port,
    auth,
    secure: port === 465,
    requireTLS: requireTls,
    tls: { rejectUnauthorized: requireTls },
    dnsTimeout: STEP_TIMEOUT,
    connectionTimeout: STEP_TIMEOUT,
    greetingTimeout: STEP_TIMEOUT,
    socketTimeout: STEP_TIMEOUT,
    disableFileAccess: true,
    disableUrlAccess: true,
  });
  // The text is read only when the server has asked for it. From its end on, silence does not mean that it was lost.
  let isHandedOver = false;
  transport.use('stream', ({ message }, next) => {
    message.processFunc((text) => text.once('end', () => (isHandedOver = true)));
    next();
  });
  try {
    const { rejected } = await transport.sendMail({ ...mail, signal });
    if (rejected.length > 0)
      console.error(`send-mail: sent, but ${rejected.length} of the recipients were refused`);
  } catch (error) {
    throw explain(error as SmtpError, isHandedOver);
  }
}
