import { readSettings } from '../../src/pipeline/settings';
import { projectFolders } from '../../src/pipeline/folders';

export const company = readSettings(projectFolders()).settings;

const under = (base, suffix, names) =>
  Object.fromEntries(Object.entries(names).map(([slug, name]) => [base + slug, `${name} ${suffix}`]));

export const SERVICES = under('/services/', 'Services', {
  'application-security-in-chennai': 'Application Security',
  'application-security/web-application-security-in-chennai': 'Web Application Security',
  'application-security/websecfeatures-details-in-chennai': 'Websecfeatures',
  'network-security-in-chennai': 'Network Security',
  'networkfeatures-details-in-chennai': 'Networkfeatures',
  'cloud-security-in-chennai': 'Cloud Security',
  'cloudfeatures-details-in-chennai': 'Cloudfeatures',
  'redteam-assessment-in-chennai': 'Redteam Assessment',
  'redteamfeatures-details-in-chennai': 'Redteamfeatures',
  'vulnerability-and-penetration-test-in-chennai': 'Vulnerability And Penetration Test',
  'penetrationfeatures-details-in-chennai': 'Penetrationfeatures',
  'iot-details-in-chennai': 'Iot',
  'iotfeatures-details-in-chennai': 'Iotfeatures',
  'application-security/mobile-application-security-in-chennai': 'Mobile Application Security',
  'application-security/mobappfeatures-details-in-chennai': 'Mobappfeatures',
  'application-security/webservice-api-assessment-in-chennai': 'Webservice Api Assessment',
  'application-security/web-api-features-details-in-chennai': 'Web Api',
  'application-security/source-code-review-in-chennai': 'Source Code Review',
  'application-security/sourcefeatures-details-in-chennai': 'Sourcefeatures',
});

export const ARTICLES = under('/blog/', 'Blog', {
  'sql-injection-blog': 'Sql Injection',
  'cve-2025-21479-blog': 'Cve 2025 21479',
  'cve-2023-41992-blog': 'Cve 2023 41992',
  'cve20254123-blog': 'Cve20254123',
  'vapt-blog': 'Vapt',
  'source-code-review-blog': 'Source Code Review',
  'cve-2025-61882': 'Cve 2025 61882',
  'cve-2025-24990': 'Cve 2025 24990',
  'cve-2025-7850': 'Cve 2025 7850',
});

/** Every route that the site promises, with its title before the company's name. */
export const TITLES = {
  '/': 'Home',
  '/about': 'About Us',
  '/services': 'Our Services',
  '/contact': 'Contact',
  '/counter': company.tagline,
  '/welcome': company.tagline,
  '/terms-conditions': 'Terms and Conditions',
  '/privacy-policy': `Privacy Policy - ${company.tagline}`,
  '/disclaimer': 'Disclaimer',
  '/cancel-refund': 'Cancellation and Refund Policy',
  '/delivery-policy': 'Shipping and Delivery Policy',
  '/blog': 'Blog',
  ...SERVICES,
  ...ARTICLES,
};
