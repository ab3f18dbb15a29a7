import type { Config, Context } from '@netlify/functions';
import { handle } from '../send-mail/handle';
import { readSettings } from '../send-mail/settings';

export default function sendMail(request: Request, context?: Partial<Context>): Promise<Response> {
  return handle(request, () => readSettings(process.env, context?.deploy?.context));
}

// Netlify reads this without running the file, so every value is a literal. It names no method, so that the 405 is ours.
export const config: Config = {
  path: '/api/v1/send-mail',
  // Given the plain string 'ip', the bundler puts all visitors in one bucket.
  rateLimit: { windowLimit: 5, windowSize: 60, aggregateBy: ['ip', 'domain'] },
};
