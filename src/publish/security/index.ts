import { readFileSync, writeFileSync } from 'node:fs';
import { readdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { captchaSettings } from '../../contact/captcha';
import { mapEmbedUrl } from '../../contact/map';
import type { Company } from '../../pipeline/settings';
import { headersFile } from './headers';
import { withPolicy } from './page';
import type { PolicyOptions } from './policy';

interface SecureOptions {
  company: Company;
  preview: boolean;
}

/** What the build must tell the owner about the captcha, if anything. */
export function captchaWarning(): string | null {
  if (!process.env.NETLIFY || process.env.GATSBY_RECAPTCHA_SITE_KEY?.trim()) return null;
  return [
    'THE CONTACT FORM WILL NOT SEND: GATSBY_RECAPTCHA_SITE_KEY is not set.',
    'Visitors will see "Recaptcha not loaded". Set it in Netlify and deploy again: see docs/deploying.md.',
  ].join('\n');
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

/** The last step of a build, since any later change to an inline script breaks its hash. */
export async function secureSite(publicDir: string, { company, preview }: SecureOptions): Promise<void> {
  const { scriptUrl } = captchaSettings();
  await securePages(publicDir, { captchaScriptUrl: scriptUrl, mapUrl: mapEmbedUrl(company.map), preview });
  await writeFile(join(publicDir, '_headers'), headersFile(await readdir(publicDir), preview));
}
