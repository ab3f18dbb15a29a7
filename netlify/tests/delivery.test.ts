import fc from 'fast-check';
import { SEND_MAIL_PATH } from '../../src/contact/message';
import sendMail, { config } from '../functions/send-mail.mts';
import { handle } from '../send-mail/handle';
import { readSettings } from '../send-mail/settings';
import { logs, mails, mailServer, post } from './harness';

const HEADERS = [
  'content-transfer-encoding',
  'content-type',
  'date',
  'from',
  'message-id',
  'mime-version',
  'reply-to',
  'subject',
  'to',
];

test('sends plain text from the company, with the visitor in Reply-To', async () => {
  const response = await sendMail(post({ body: '<b>Hello</b>' }));
  expect(response.status).toBe(200);
  expect(mails).toMatchObject([
    {
      from: 'website@firm.test',
      recipients: ['sales@firm.test'],
      replyTo: [{ name: 'Asha Rao', address: 'asha@example.com' }],
      subject: 'A test',
      text: 'Name: Asha Rao\nEmail: asha@example.com\n\n<b>Hello</b>\n',
    },
  ]);
  expect(logs).toEqual([]);
});

test.each([
  ['கவிதா முருகன்', 'a+b@example.co.in', 'பாதுகாப்புச் சோதனை 🔐', 'வணக்கம் 👋🏽\nஇரண்டாவது வரி'],
  ["O'Brien", "o'brien@example.com", '{7*7} ${x} %s', 'One\n.\n..two\nFrom here'],
  ['Rao, "Asha" <x@evil.test>', 'asha@example.com', 'a;b, c@evil.test', 'x'.repeat(20_000)],
  ['=?utf-8?q?Boss?=', 'asha@example.com', '=?utf-8?q?Hi=0D=0ABcc:_x?=', '=20 =\n=3D'],
  ['🔐'.repeat(200), 'asha@example.com', '🔐'.repeat(300), '🔐'.repeat(20_000)],
])('delivers text intact (%#)', async (name, fromaddress, subject, body) => {
  expect((await sendMail(post({ name, fromaddress, subject, body }))).status).toBe(200);
  expect(mails).toMatchObject([{ subject, text: `Name: ${name}\nEmail: ${fromaddress}\n\n${body}\n` }]);
  expect(mails[0].replyTo).toEqual([{ name, address: fromaddress }]);
});

test('no field adds a header, a recipient or a second mail', async () => {
  const piece = fc.constantFrom(
    '\r\n',
    '\n',
    '\r',
    '\0',
    '\u2028',
    '.',
    ',',
    '"',
    '\\',
    '<',
    '>',
    'அ',
    'Bcc: x@evil.test',
    '\r\n.\r\nRCPT TO:<x@evil.test>',
  );
  const text = fc.array(piece, { maxLength: 6 }).map((pieces) => `a${pieces.join('')}`);
  const property = fc.asyncProperty(text, text, text, async (name, subject, body) => {
    mails.length = 0;
    const extras = { to: 'x@evil.test', bcc: 'x@evil.test', html: '<p>', attachments: [{ content: 'x' }] };
    expect((await sendMail(post({ name, subject, body, ...extras }))).status).toBe(200);
    expect(mails).toMatchObject([
      { recipients: ['sales@firm.test'], replyTo: [{ address: 'asha@example.com' }] },
    ]);
    expect(mails[0].headerNames.sort()).toEqual(HEADERS);
  });
  await fc.assert(property, { seed: 4, numRuns: 25 });
});

test('200 concurrent messages each arrive exactly once', async () => {
  const subjects = Array.from({ length: 200 }, (_, index) => `Message ${index}`);
  // Both servers share this thread with the function, so a busy machine needs longer than Netlify allows.
  const patient = { mail: 50_000, checks: 50_000 };
  const responses = await Promise.all(
    subjects.map((subject) => handle(post({ subject }), () => readSettings(process.env), patient)),
  );
  expect(responses.map(({ status }) => status)).toEqual(subjects.map(() => 200));
  expect(mails.map(({ subject }) => subject).sort()).toEqual(subjects.sort());
});

test('logs in over STARTTLS when the server offers it', async () => {
  const logins = [];
  await mailServer({
    disabledCommands: [],
    onAuth({ username, password }, { secure }, done) {
      logins.push({ username, password, secure });
      done(null, { user: username });
    },
  });
  expect((await sendMail(post())).status).toBe(200);
  expect(logins).toEqual([{ username: 'website', password: 'smtp-secret-value', secure: true }]);
});

test('serves the path that the form posts to, with a rate limit for each address', () => {
  expect(config.path).toBe(SEND_MAIL_PATH);
  expect(config.rateLimit.aggregateBy).toEqual(['ip', 'domain']);
  expect(config.rateLimit.windowSize).toBeLessThanOrEqual(180);
});
