import { setTimeout as sleep } from 'node:timers/promises';
import { readSettings } from '../../src/pipeline/company';
import { formatDiagnostic } from '../../src/pipeline/diagnostic';
import { projectFolders } from '../../src/pipeline/folders';
import { formatMail, startInbox } from './inbox';
import { freePort, LOOPBACK } from './loopback';
import { startMailServer, type Mail } from './mail-server';
import { run } from './processes';
import { localSettings } from './settings';

const NETLIFY = require.resolve('netlify-cli/bin/run.js');
const OFFLINE = [
  '--offline',
  '--geo',
  'mock',
  '--internal-disable-edge-functions',
  '--no-open',
  '--skip-gitignore',
];

interface SiteOptions {
  port: number;
  captchaUrl: string;
  /** Tells netlify-cli where the pages come from. */
  pageArgs: string[];
  env?: NodeJS.ProcessEnv;
}

export interface Site {
  url: string;
  inboxUrl: string;
  exited: Promise<number>;
}

export async function sitePort(fallback = 8888): Promise<number> {
  const wanted = process.env.PORT || fallback;
  if (!/^\d+$/.test(String(wanted)) || Number(wanted) > 65535)
    throw new Error(`PORT is not a port number: ${wanted}`);
  return freePort(Number(wanted)).catch((error: NodeJS.ErrnoException) => {
    const reason = error.code === 'EADDRINUSE' ? 'is in use' : `cannot be opened (${error.code})`;
    throw new Error(`Port ${wanted} ${reason}. Set PORT to another one.`);
  });
}

function companyEmail(): string {
  const { settings, diagnostics } = readSettings(projectFolders());
  if (!settings) throw new Error(diagnostics.map(formatDiagnostic).join('\n'));
  return settings.email;
}

async function untilAnswering(port: number): Promise<void> {
  while (!(await fetch(`http://${LOOPBACK}:${port}`, { method: 'HEAD' }).catch(() => null))) await sleep(250);
}

/** Starts the mail server and inbox, then the pages and the unchanged function behind netlify-cli. */
export async function startSite({
  port,
  captchaUrl,
  pageArgs,
  env = process.env,
}: SiteOptions): Promise<Site> {
  const mails: Mail[] = [];
  const inbox = await startInbox(mails);
  const smtp = await startMailServer((mail) => {
    mails.push(mail);
    console.log(formatMail(mail));
  });
  const settings = localSettings(env, { companyEmail: companyEmail(), smtpPort: smtp.port, captchaUrl });

  // netlify-cli has no switch for telemetry, but sends none from CI. Gatsby, which slows down there, ignores this name.
  const netlifyEnv = { ...settings, CI_NAME: 'local' };
  const exited = run(NETLIFY, ['dev', ...OFFLINE, '--port', String(port), ...pageArgs], netlifyEnv);
  if ((await Promise.race([untilAnswering(port), exited])) !== undefined) {
    throw new Error('The site did not start. The reason is above.');
  }

  const url = `http://localhost:${port}`;
  const mailGoes =
    settings.SMTP_PORT === String(smtp.port)
      ? `${inbox.url} (mail from the contact form also prints here)`
      : `not in use: mail goes to your server at ${settings.SMTP_HOST}`;
  console.log(`\n  Site:   ${url}\n  Inbox:  ${mailGoes}\n\n  Press Ctrl-C to stop.\n`);
  return { url, inboxUrl: inbox.url, exited };
}
