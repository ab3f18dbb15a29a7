import { RETRY_KEY_HEADER, type Reply } from '../../src/contact/message';
import { verifyToken } from './captcha';
import { composeMail } from './compose';
import { deliver } from './deliver';
import { Refusal } from './refusal';
import { readSubmission } from './request';
import type { Settings } from './settings';

/** Milliseconds for reading the request and checking its token, and then for the mail server. */
export const DEADLINES = { checks: 5000, mail: 20_000 };

function answer(status: number, body: Reply): Response {
  // Rules in _headers do not reach a function's responses.
  const headers = {
    'Cache-Control': 'no-store',
    'Content-Security-Policy': "default-src 'none'; frame-ancestors 'none'",
    'X-Content-Type-Options': 'nosniff',
    ...(status === 405 && { Allow: 'POST' }),
  };
  return Response.json(body, { status, headers });
}

function asRefusal(error: unknown): Refusal {
  if (error instanceof Refusal) return error;
  // An error's own message may quote the input, so only its kind and place are logged.
  const place =
    error instanceof Error ? `${error.name} ${/^ +(at .*)/m.exec(error.stack ?? '')?.[1]}` : 'value';
  return new Refusal(500, 'Something failed on our side. Please try again.', { log: `unexpected ${place}` });
}

export async function handle(
  request: Request,
  loadSettings: () => Settings,
  deadlines: typeof DEADLINES = DEADLINES,
): Promise<Response> {
  const checksDeadline = AbortSignal.timeout(deadlines.checks);
  try {
    const { message, token } = await readSubmission(request, checksDeadline);
    const settings = loadSettings();
    await verifyToken(token, new URL(request.url).hostname, settings.captcha, checksDeadline);
    const mail = composeMail(message, settings.mail, request.headers.get(RETRY_KEY_HEADER));
    await deliver(mail, settings.smtp, AbortSignal.timeout(deadlines.mail));
    return answer(200, { message: 'Your message was sent.' });
  } catch (error) {
    const { status, message, details } = asRefusal(error);
    if (details.log) console.error(`send-mail: ${status}: ${details.log}`);
    return answer(status, { message, field: details.field, outcome: details.outcome });
  }
}
