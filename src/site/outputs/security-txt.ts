import { CSAF_PROVIDER_PATH } from '../../advisory/links';
import { newestFirst } from '../plan/articles';
import type { Site } from '../site';

export const SECURITY_TXT_PATH = '/.well-known/security.txt';

/** RFC 9116 advises less than a year. Every build renews it. */
const VALID_DAYS = 330;

export function securityTxt({ settings: company, documents, now }: Site): string {
  const hasAdvisories = newestFirst(documents).some(({ meta }) => meta.advisory);
  const { security } = company;
  const expires = new Date(Date.UTC(now.getUTCFullYear(), now.getUTCMonth(), now.getUTCDate() + VALID_DAYS));
  const link = (path: string): string => new URL(path, company.url).href;
  return [
    `Contact: mailto:${security.email ?? company.email}`,
    `Contact: ${link('/contact')}`,
    `Expires: ${expires.toISOString().replace('.000', '')}`,
    ...(security.key ? [`Encryption: ${link(security.key)}`] : []),
    ...(security.policy ? [`Policy: ${link(security.policy)}`] : []),
    'Preferred-Languages: en',
    `Canonical: ${link(SECURITY_TXT_PATH)}`,
    ...(hasAdvisories ? [`CSAF: ${link(CSAF_PROVIDER_PATH)}`] : []),
    '',
  ].join('\n');
}
