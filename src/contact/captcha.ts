export const CAPTCHA_ACTION = 'submitForm';
export const STAND_IN_PATH = '/stand-in/recaptcha.js';

const GOOGLE_SCRIPT = 'https://www.google.com/recaptcha/api.js';

interface CaptchaSettings {
  siteKey: string;
  scriptUrl: string;
}

/** Without a key, the page asks for the stand-in, which only a build outside Netlify contains. */
export function captchaSettings(): CaptchaSettings {
  // Gatsby substitutes these only where they are spelt out in full.
  const siteKey = process.env.GATSBY_RECAPTCHA_SITE_KEY?.trim();
  const scriptUrl = process.env.GATSBY_RECAPTCHA_SCRIPT_URL?.trim();
  return {
    siteKey: siteKey || 'stand-in',
    scriptUrl: scriptUrl || (siteKey ? GOOGLE_SCRIPT : STAND_IN_PATH),
  };
}
