import { CAPTCHA_ACTION } from '../../src/contact/captcha';
import { misconfigured, Refusal } from './refusal';
import type { Settings } from './settings';

const MIN_SCORE = 0.5;
const OUR_FAULTS = ['missing-input-secret', 'invalid-input-secret', 'invalid-keys', 'bad-request'];
const TOKEN_FAULTS = [
  'missing-input-response',
  'invalid-input-response',
  'timeout-or-duplicate',
  'browser-error',
];

function unavailable(status: number, log: string): Refusal {
  return new Refusal(status, 'The spam check is not available at the moment.', { log: `reCAPTCHA ${log}` });
}

function rejected(log: string): Refusal {
  return new Refusal(403, 'The spam check did not pass. Please try again.', { log: `reCAPTCHA ${log}` });
}

function judge(reply: unknown, hostnames: unknown[]): void {
  const { success, score, action, hostname, ...rest } = Object(reply) as Record<string, unknown>;
  // Over quota, Google passes every token with a score of 0.9, so using up the quota would switch the check off.
  // Where the notice sits in the reply is not documented.
  if (/quota/i.test(JSON.stringify(rest)))
    throw unavailable(503, 'is over quota; enable billing or wait for next month');

  if (success === false) {
    const codes: unknown[] = [rest['error-codes']].flat();
    const ours = OUR_FAULTS.find((code) => codes.includes(code));
    if (ours) throw misconfigured(`reCAPTCHA answered ${ours}; check RECAPTCHA_SECRET_KEY`);
    throw rejected(
      `refused the token: ${TOKEN_FAULTS.find((code) => codes.includes(code)) ?? 'no known reason'}`,
    );
  }
  if (success !== true || typeof score !== 'number' || score < 0 || score > 1) {
    throw unavailable(502, 'did not answer with a v3 verdict');
  }
  if (action !== CAPTCHA_ACTION) throw rejected('token is for another action');
  if (typeof hostname !== 'string' || !hostnames.includes(hostname))
    throw rejected('token is for another host');
  if (score < MIN_SCORE) throw rejected(`score ${score} is below ${MIN_SCORE}`);
}

/** Returns only for a fresh token that a likely human got from this site's form. */
export async function verifyToken(
  token: string,
  requestHostname: string,
  { secret, verifyUrl, siteHostname }: Settings['captcha'],
  signal: AbortSignal,
): Promise<void> {
  let reply: unknown;
  let status: number | undefined;
  try {
    const body = new URLSearchParams({ secret, response: token });
    // Following a redirect would hand the secret to another address.
    const response = await fetch(verifyUrl, { method: 'POST', body, signal, redirect: 'manual' });
    status = response.status;
    reply = await response.json();
  } catch {
    if (signal.aborted) throw unavailable(504, 'did not answer in time');
    throw unavailable(502, status ? `answered HTTP ${status} without JSON` : 'could not be reached');
  }
  if (status !== 200) throw unavailable(502, `answered HTTP ${status}`);
  judge(reply, [requestHostname, siteHostname]);
}
