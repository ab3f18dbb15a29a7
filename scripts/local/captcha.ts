import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';
import { STAND_IN_SCRIPT, type StandInToken } from '../../src/contact/stand-in';
import { STAND_IN_PATH } from '../../src/contact/captcha';
import { listen, type Listener } from './loopback';

const TOKEN_LIFETIME = 2 * 60 * 1000;

function decode(token: string): Partial<StandInToken> {
  try {
    return Object(JSON.parse(atob(token))) as Partial<StandInToken>;
  } catch {
    return {};
  }
}

function verify(form: URLSearchParams, used: Set<string>): object {
  const failure = (code: string): object => ({ success: false, 'error-codes': [code] });
  const token = form.get('response');
  if (!form.get('secret')) return failure('missing-input-secret');
  if (!token) return failure('missing-input-response');
  const { action, hostname, issued } = decode(token);
  if (typeof issued !== 'number') return failure('invalid-input-response');
  if (used.has(token) || Date.now() - issued > TOKEN_LIFETIME) return failure('timeout-or-duplicate');
  used.add(token);
  return { success: true, score: 0.9, action, hostname, challenge_ts: new Date(issued) };
}

/** Stands in for reCAPTCHA: serves the script, and verifies each of its tokens once, within two minutes. */
export function startCaptcha(port?: number): Promise<Listener> {
  const used = new Set<string>();
  const server = createServer((request, response) => {
    if (request.url?.startsWith(STAND_IN_PATH)) {
      response.setHeader('Content-Type', 'text/javascript').end(STAND_IN_SCRIPT);
      return;
    }
    text(request).then(
      (body) =>
        response
          .setHeader('Content-Type', 'application/json')
          .end(JSON.stringify(verify(new URLSearchParams(body), used))),
      () => response.destroy(),
    );
  });
  return listen(server, port);
}
