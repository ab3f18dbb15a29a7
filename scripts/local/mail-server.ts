import { simpleParser } from 'mailparser';
import { SMTPServer, type SMTPServerOptions } from 'smtp-server';
import { listen, type Listener } from './loopback';

export interface Mail {
  messageId: string;
  from: string;
  recipients: string[];
  replyTo: { name: string; address?: string }[];
  subject: string;
  text: string;
  headerNames: string[];
}

/**
 * A real SMTP server that takes any login and relays nothing. It confirms a mail once `onMail` has
 * settled. Tests pass options to give it faults.
 */
export function startMailServer(
  onMail: (mail: Mail) => unknown,
  options: SMTPServerOptions = {},
): Promise<Listener> {
  const smtp = new SMTPServer({
    authOptional: true,
    allowInsecureAuth: true,
    disableReverseLookup: true,
    disabledCommands: ['STARTTLS'],
    onAuth: ({ username }, _session, done) => done(null, { user: username }),
    onData(stream, { envelope }, done): void {
      simpleParser(stream, { skipTextToHtml: true })
        .then((parsed) =>
          onMail({
            messageId: parsed.messageId ?? '',
            from: parsed.from?.text ?? '',
            recipients: envelope.rcptTo.map(({ address }) => address),
            replyTo: parsed.replyTo?.value ?? [],
            subject: parsed.subject ?? '',
            text: parsed.text ?? '',
            headerNames: parsed.headerLines.map(({ key }) => key),
          }),
        )
        .then(() => done(), done);
    },
    ...options,
  });
  // A client that hangs up is no reason to stop.
  smtp.on('error', () => {});
  return listen(smtp.server);
}
