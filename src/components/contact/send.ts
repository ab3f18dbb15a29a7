import { SEND_MAIL_PATH, type Message } from '../../contact/message';
import { freshToken, type Recaptcha } from './recaptcha';

/** Longer than the function may take, with room for a slow connection. */
const DEADLINE = 15_000;

export interface Outcome {
  sent: boolean;
  text: string;
}

/** The platform's own replies, such as its empty 429, are not JSON. */
async function reason(response: Response): Promise<string> {
  const body: { message?: unknown } | null = await response.json().catch(() => null);
  if (typeof body?.message === 'string' && body.message) return body.message;
  return response.status === 429
    ? 'Too many messages. Please wait a minute and try again.'
    : `The server could not take your message (status ${response.status}).`;
}

export async function send(message: Message, recaptcha: Recaptcha): Promise<Outcome> {
  try {
    const token = await freshToken(recaptcha);
    // Safari before 16 has no AbortSignal.timeout.
    const request = new AbortController();
    setTimeout(() => request.abort(), DEADLINE);
    const response = await fetch(SEND_MAIL_PATH, {
      method: 'POST',
      credentials: 'same-origin',
      headers: { 'Content-Type': 'application/json' },
      body: JSON.stringify({ ...message, token }),
      signal: request.signal,
    });
    return response.ok
      ? { sent: true, text: 'Thanks for your message. Email sent successfully!' }
      : { sent: false, text: `Error sending email: ${await reason(response)}` };
  } catch {
    return { sent: false, text: 'Something went wrong!' };
  }
}
