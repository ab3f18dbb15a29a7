import { readFile } from 'node:fs/promises';
import { startCaptcha } from './captcha';
import { freePort } from './loopback';
import { startSite, type Site } from './site';

/**
 * The end-to-end build loads the stand-in script from a port of its own, which its pages then keep asking for.
 * Any other build gives 0: any free port.
 */
function builtInCaptchaPort(page: string): number {
  return Number(/script-src [^;]*http:\/\/127\.0\.0\.1:(\d+)/.exec(page)?.[1] ?? 0);
}

export async function serveBuiltSite(port: number): Promise<Site> {
  const page = await readFile('public/contact.html', 'utf8').catch(() => {
    throw new Error('There is no built site in public/. Run `npm run build` first.');
  });
  // If that port is taken, the user runs a stand-in of their own there, and this one only verifies tokens.
  const captcha = await startCaptcha(builtInCaptchaPort(page)).catch(() => startCaptcha());
  const pageArgs = ['--dir', 'public', '--staticServerPort', String(await freePort())];
  return startSite({ port, captchaUrl: captcha.url, pageArgs });
}
