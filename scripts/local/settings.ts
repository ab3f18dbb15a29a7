import { LOOPBACK } from './loopback';

interface StandIns {
  companyEmail: string;
  smtpPort: number;
  captchaUrl: string;
}

/** The function's ordinary settings, pointed at the stand-ins. The user's own settings win. */
export function localSettings(env: NodeJS.ProcessEnv, standIns: StandIns): NodeJS.ProcessEnv {
  const own = Object.fromEntries(Object.entries(env).filter(([, value]) => value));
  const hasRealKeys = own.GATSBY_RECAPTCHA_SITE_KEY && own.RECAPTCHA_SECRET_KEY;
  return {
    MAIL_FROM: standIns.companyEmail,
    MAIL_TO: standIns.companyEmail,
    ...(!own.SMTP_HOST && { SMTP_HOST: LOOPBACK, SMTP_PORT: String(standIns.smtpPort) }),
    ...(!hasRealKeys && {
      RECAPTCHA_SECRET_KEY: 'stand-in',
      RECAPTCHA_VERIFY_URL: `${standIns.captchaUrl}/siteverify`,
    }),
    ...own,
  };
}
