import { readFileSync, writeFileSync } from 'node:fs';
import { mkdir, readdir, rm, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { captchaSettings, STAND_IN_PATH } from '../../contact/captcha';
import { mapEmbedUrl } from '../../contact/map';
import type { Company } from '../../pipeline/settings';
import { headersFile } from './headers';
import { withPolicy } from './page';
import type { PolicyOptions } from './policy';
import { SECURITY_TXT_PATH, securityTxt } from '../../site/outputs/security-txt';
import { STAND_IN_SCRIPT } from '../../contact/stand-in';

interface SecureOptions {
  company: Company;
  preview: boolean;
  hasAdvisories: boolean;
}

/** What the build must tell the owner about the captcha, if anything. */
export function captchaWarning(): string | null {
  if (!process.env.NETLIFY || process.env.GATSBY_RECAPTCHA_SITE_KEY?.trim()) return null;
  return [
    'THE CONTACT FORM WILL NOT SEND: GATSBY_RECAPTCHA_SITE_KEY is not set.',
    'Visitors will see "Recaptcha not loaded". Set it in Netlify and deploy again: see docs/deploying.md.',
  ].join('\n');
}

async function write(file: string, text: string): Promise<void> {
  await mkdir(dirname(file), { recursive: true });
  await writeFile(file, text);
}

async function securePages(publicDir: string, options: PolicyOptions): Promise<void> {
  const names = await readdir(publicDir, { recursive: true, withFileTypes: true });
  for (const entry of names.filter((found) => found.isFile() && found.name.endsWith('.html'))) {
    const file = join(entry.parentPath, entry.name);
    const html = readFileSync(file, 'utf8');
    const secured = withPolicy(html, options);
    if (secured !== html) writeFileSync(file, secured);
  }
}

/** The last step of a build, since any later change to an inline script breaks its hash. Safe to repeat. */
export async function secureSite(
  publicDir: string,
  { company, preview, hasAdvisories }: SecureOptions,
): Promise<void> {
  const { scriptUrl } = captchaSettings();
  await securePages(publicDir, { captchaScriptUrl: scriptUrl, mapUrl: mapEmbedUrl(company.map), preview });
  await write(join(publicDir, '_headers'), headersFile(await readdir(publicDir), preview));
  await write(join(publicDir, SECURITY_TXT_PATH), securityTxt(company, hasAdvisories, new Date()));

  const standIn = join(publicDir, STAND_IN_PATH);
  if (scriptUrl === STAND_IN_PATH && !process.env.NETLIFY) await write(standIn, STAND_IN_SCRIPT);
  else await rm(standIn, { force: true });
}
