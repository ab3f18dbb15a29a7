import { readSettings } from '../../src/pipeline/settings';
import { projectFolders } from '../../src/pipeline/folders';
import { formatMail, startInbox } from './inbox';
import { freePort } from './loopback';
import { startMailServer, type Mail } from './mail-server';
import { keepNetlifyRunning, type Netlify } from './netlify';
import { localSettings } from './settings';

interface SiteOptions {
  port: number;
  captchaUrl: string;
  /** Tells netlify-cli where the pages come from. */
  pageArgs: string[];
}

export interface Site extends Netlify {
  url: string;
  inboxUrl: string;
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

/** A broken site.yaml is for Gatsby to report, and must not stop the server that shows the report. */
function companyEmail(): string {
  return readSettings(projectFolders()).settings?.email ?? 'inbox@local.invalid';
}

/** Starts the mail server and inbox, then the pages and the unchanged function behind netlify-cli. */
export async function startSite({ port, captchaUrl, pageArgs }: SiteOptions): Promise<Site> {
  const mails: Mail[] = [];
  const inbox = await startInbox(mails);
  const smtp = await startMailServer((mail) => {
    mails.push(mail);
    console.log(formatMail(mail));
  });
  const settings = localSettings(process.env, {
    companyEmail: companyEmail(),
    smtpPort: smtp.port,
    captchaUrl,
  });

  const netlify = await keepNetlifyRunning(port, pageArgs, settings);

  const url = `http://localhost:${port}`;
  const mailGoes =
    settings.SMTP_PORT === String(smtp.port)
      ? `${inbox.url} (mail from the contact form also prints here)`
      : `not in use: mail goes to your server at ${settings.SMTP_HOST}`;
  console.log(`\n  Site:   ${url}\n  Inbox:  ${mailGoes}\n\n  Press Ctrl-C to stop.\n`);
  return { url, inboxUrl: inbox.url, ...netlify };
}
