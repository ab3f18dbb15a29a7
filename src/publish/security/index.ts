import { mapValues } from 'es-toolkit';
import { captchaSettings } from '../../contact/captcha';
import { mapEmbedUrl } from '../../contact/map';
import type { Company } from '../../pipeline/settings';
import type { Files } from '../../site/outputs/files';
import { withPolicy } from './page';

/** What the build must tell the owner about the captcha, if anything. */
export function captchaWarning(): string | null {
  if (!process.env.NETLIFY || process.env.GATSBY_RECAPTCHA_SITE_KEY?.trim()) return null;
  return [
    'THE CONTACT FORM WILL NOT SEND: GATSBY_RECAPTCHA_SITE_KEY is not set.',
    'Visitors will see "Recaptcha not loaded". Set it in Netlify and deploy again: see docs/deploying.md.',
  ].join('\n');
}

/** The last step of a build, since any later change to an inline script breaks its hash. */
export function withPolicies(files: Files, company: Company, preview: boolean): Files {
  const options = {
    captchaScriptUrl: captchaSettings().scriptUrl,
    mapUrl: mapEmbedUrl(company.map),
    preview,
  };
  return mapValues(files, (make, address) =>
    address.endsWith('.html') ? async () => withPolicy(Buffer.from(await make()), options) : make,
  );
}
