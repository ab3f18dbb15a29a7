import { createReport, type Diagnostic } from '../../pipeline/diagnostic';
import type { Folders } from '../../pipeline/folders';
import { readSettings, type Settings } from '../../pipeline/settings';
import { previewsArePrivate } from '../publication';

const RESERVED_DOMAIN = /(?:\.(?:example|invalid)|[./@]example\.(?:com|org|net)|\/localhost(?::\d+)?)$/i;

/** The figures that the project ships with, which nobody has verified. */
const SAMPLE_COUNTERS: Record<string, string> = {
  Projects: '1000',
  'Customers Globally': '1500',
  Experts: '100',
  'Client Retention': '150',
  Complete: '1250',
  'Trusted Users': '650',
  Awards: '15',
  'Happy Clients': '350',
  'Successful Work': '900',
  'Upgrade Conversion': '180',
  'Repeated Client': '115',
};

/** The contact form cannot send without these. */
const VARIABLES = [
  'GATSBY_RECAPTCHA_SITE_KEY',
  'RECAPTCHA_SECRET_KEY',
  'SMTP_HOST',
  'SMTP_USER',
  'SMTP_PASSWORD',
  'MAIL_FROM',
  'MAIL_TO',
];

/** The keys of site.yaml that still hold the project's stand-ins. */
export function standIns(settings: Settings): string[] {
  const { name, url, email, phone, address, map, security, grievanceOfficer } = settings;
  const isSampleArea = address.area === 'Guindy';
  const isSamplePin = map.latitude === '13.0067' && map.longitude === '80.2206';
  const details = {
    name: name === 'Kaaval Security',
    url: RESERVED_DOMAIN.test(url),
    email: RESERVED_DOMAIN.test(email),
    phone: /0{5} ?0{5}/.test(phone),
    // A company may really be in Guindy, but not on the sample's very spot. The pin also gives the directions.
    address: isSampleArea && isSamplePin,
    map: isSamplePin,
    'security.email': RESERVED_DOMAIN.test(security.email ?? ''),
    'grievanceOfficer.email': RESERVED_DOMAIN.test(grievanceOfficer?.email ?? ''),
  };
  return Object.entries(details).flatMap(([key, isStandIn]) => (isStandIn ? [key] : []));
}

/** What still stands between this checkout and a live site. */
export function checkLaunch(folders: Folders, env: NodeJS.ProcessEnv): Diagnostic[] {
  const { file, settings, lineOfKey } = readSettings(folders);
  const report = createReport(file);
  if (!settings) {
    report.error(1, 'The launch check cannot read this file.', 'Mend its errors, and run the check again.');
    return report.diagnostics;
  }
  for (const key of standIns(settings))
    report.error(lineOfKey(key), `"${key}" is still a stand-in.`, 'Give your own.');
  if (!settings.url.startsWith('https:'))
    report.error(lineOfKey('url'), 'A live site needs an https address.', 'Start "url" with https://.');

  const samples = Object.values(settings.counters)
    .flat()
    .filter(({ title, end }) => SAMPLE_COUNTERS[title] === end);
  if (samples.length > 0 && !settings.countersConfirmed) {
    const cause = `These counters still have unconfirmed sample figures: ${samples.map(({ title }) => title).join(', ')}.`;
    report.error(
      lineOfKey('counters'),
      cause,
      'Give your own, or add "countersConfirmed: true" if they are true.',
    );
  }
  if (!settings.grievanceOfficer) {
    const fix = 'Add "grievanceOfficer", with a name and an email.';
    report.error(1, 'The privacy policy has no named person to take grievances.', fix);
  }

  const deploy = createReport('netlify.toml');
  for (const name of VARIABLES.filter((each) => !env[each]?.trim())) {
    const fix = "Set it in Netlify's UI (docs/deploying.md), and run this check where it is set.";
    deploy.error(1, `${name} is not set here, and the contact form needs it.`, fix);
  }
  if (!previewsArePrivate(env)) {
    deploy.warn(
      1,
      'PREVIEWS_ARE_PRIVATE is not "true" here, so previews on Netlify leave out drafts and scheduled pages.',
      'To review them there, first make previews private in Netlify, and then set it (docs/deploying.md).',
    );
  }
  return [...report.diagnostics, ...deploy.diagnostics];
}
