import { createServer } from 'node:http';
import { listen, type Listener } from './loopback';
import type { Mail } from './mail-server';

/** Control characters are dropped, so that a message cannot drive the terminal. */
export function formatMail({ from, recipients, replyTo, subject, text }: Mail): string {
  return [
    '─'.repeat(72),
    `From:     ${from}`,
    `To:       ${recipients.join(', ')}`,
    `Reply-To: ${replyTo.map(({ name, address }) => `${name} <${address}>`).join(', ')}`,
    `Subject:  ${subject}`,
    '',
    text,
  ]
    .join('\n')
    .replace(/[^\P{Cc}\n\t]/gu, '');
}

/** Shows the mail as plain text, newest first, and as JSON at /messages.json. */
export function startInbox(mails: Mail[]): Promise<Listener> {
  const server = createServer((request, response) => {
    response.setHeader('X-Content-Type-Options', 'nosniff').setHeader('Cache-Control', 'no-store');
    if (request.url === '/messages.json') {
      response.setHeader('Content-Type', 'application/json').end(JSON.stringify(mails));
      return;
    }
    const heading = `Local inbox: ${mails.length} received. Reload to see new mail.\n`;
    response
      .setHeader('Content-Type', 'text/plain; charset=utf-8')
      .end([heading, ...mails.map(formatMail).reverse()].join('\n'));
  });
  return listen(server);
}
