import { RETRY_KEY_HEADER, SEND_MAIL_PATH, type Message, type Reply } from '../../contact/message';

/** Longer than the function may take, with room for a slow connection. */
const DEADLINE = 35_000;

export interface Outcome {
  kind: 'sent' | 'not-sent' | 'unknown';
  /** The toast's words. */
  text: string;
}

export const WENT_WRONG = 'Something went wrong!';

async function readRefusal(response: Response): Promise<Outcome> {
  const { status } = response;
  const refusal = (isUnknown: boolean, reason: string): Outcome => ({
    kind: isUnknown ? 'unknown' : 'not-sent',
    text: `Error sending email: ${reason}`,
  });
  const reply: Partial<Reply> | null = await response.json().catch(() => null);
  if (typeof reply?.message === 'string' && reply.message)
    return refusal(reply.outcome === 'unknown', reply.message);
  // This reply is the platform's own. Its 5xx can come after the function has sent the mail.
  if (status >= 500) return refusal(true, `The server did not confirm your message (status ${status}).`);
  if (status === 429) return refusal(false, 'Too many messages. Please wait a minute and try again.');
  return refusal(false, `The server could not take your message (status ${status}).`);
}

export async function send(message: Message, token: string, key: string): Promise<Outcome> {
  const wasOnline = navigator.onLine;
  try {
    const response = await fetch(SEND_MAIL_PATH, {
      method: 'POST',
      credentials: 'same-origin',
      headers: { 'Content-Type': 'application/json', [RETRY_KEY_HEADER]: key },
      body: JSON.stringify({ ...message, token }),
      signal: AbortSignal.timeout(DEADLINE),
    });
    return response.ok
      ? { kind: 'sent', text: 'Thanks for your message. Email sent successfully!' }
      : await readRefusal(response);
  } catch {
    // A browser does not say whether it was the request or the reply that got lost.
    return { kind: wasOnline ? 'unknown' : 'not-sent', text: WENT_WRONG };
  }
}
