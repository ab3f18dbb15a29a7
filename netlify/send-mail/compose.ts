import { createHash } from 'node:crypto';
import type { SendMailOptions } from 'nodemailer';
import { encodeWord } from 'nodemailer/lib/mime-funcs';
import { FIELDS, type Message } from '../../src/contact/message';
import type { Settings } from './settings';

function oneLine(text: string): string {
  return text.replace(/[\p{Cc}\u2028\u2029]+/gu, ' ').trim();
}

/** Nodemailer passes text like =?utf-8?q?…?= through, and a mail reader would then decode it into something else. */
function literal(text: string): string {
  return text.includes('=?') ? encodeWord(text, 'B', 52) : text;
}

/**
 * Mailboxes merge mails that share an id. The words count as well as the key, so that a retry which the visitor has
 * reworded is not thrown away as a copy.
 */
function messageId(retryKey: string, message: Message, from: string): string {
  const parts = JSON.stringify([retryKey, ...FIELDS.map((field) => message[field])]);
  const domain = /@([a-z\d.-]+)>?$/i.exec(from)?.[1] ?? 'contact-form.invalid';
  return `<${createHash('sha256').update(parts).digest('hex').slice(0, 32)}@${domain}>`;
}

/** From is the company, because the visitor's domain would fail DMARC. The visitor is in Reply-To alone. */
export function composeMail(
  message: Message,
  { from, to }: Settings['mail'],
  retryKey: string | null,
): SendMailOptions {
  const name = oneLine(message.name);
  // A bare carriage return is a line ending to some mail servers and not to others.
  const body = message.body.replace(/\r\n?/g, '\n');
  return {
    from,
    to,
    messageId: retryKey ? messageId(retryKey, message, from) : undefined,
    replyTo: { name: literal(name), address: message.fromaddress },
    subject: literal(oneLine(message.subject)),
    text: `Name: ${name}\nEmail: ${message.fromaddress}\n\n${body}\n`,
  };
}
