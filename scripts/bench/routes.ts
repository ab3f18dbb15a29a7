export const ARTICLE = '/blog/sql-injection-blog';

/** Home, a service, the blog, an advisory, a policy and contact. */
export const PAGES = [
  '/',
  '/services/application-security/web-application-security-in-chennai',
  '/blog',
  '/blog/cve-2025-7850',
  '/privacy-policy',
  '/contact',
];
