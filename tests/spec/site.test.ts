import { gzipSync } from 'node:zlib';
import { projectFolders } from '../../src/pipeline/folders';
import { checkContent } from '../../src/site/check';
import { visible } from '../builds/built-site';
import { brokenAnchors, brokenLinks } from '../builds/links';
import { sharedBuilds } from '../builds/shared-builds';
import { ARTICLES, company, SERVICES, TITLES } from './routes';

const KB = 1024;
const ROUTES = [...Object.keys(TITLES), '/advisories', '/sample-report', '/compliance', '/scope'];

const wordsIn = (element) => element.structuredText.split(/\s+/).length;

const builds = sharedBuilds();
const site = builds.use(builds.content);
afterAll(builds.remove);

test('the content has no problem, not even a warning', async () => {
  expect(await checkContent(projectFolders())).toEqual([]);
});

test.each(Object.entries(TITLES))('%s has its title', (route, title) => {
  expect(site.page(route).querySelector('title').text).toBe(`${title} | ${company.name}`);
});

test.each(ROUTES)('%s is whole', (route) => {
  const page = site.page(route);
  expect(page.querySelector('link[rel=canonical]').getAttribute('href')).toBe(company.url + route);
  expect(page.querySelectorAll('h1')).toHaveLength(1);
  expect(page.querySelector('meta[name=description]').getAttribute('content').length).toBeGreaterThan(50);
  expect(site.text('/sitemap-0.xml')).toMatch(
    new RegExp(`<loc>${company.url}${route === '/' ? '/?' : route}</loc>`),
  );
  expect([...brokenLinks(site, route), ...brokenAnchors(site, route)]).toEqual([]);
});

test.each(ROUTES)('%s keeps to its script budget', (route) => {
  const bytes = site.scripts(route).reduce((sum, script) => sum + gzipSync(script).length, 0);
  expect(bytes).toBeLessThanOrEqual((route === '/contact' ? 120 : 88) * KB);
});

test.each([
  ['Toastify', '/contact', '/'],
  ['Am I affected', '/blog/cve-2025-7850', '/blog/sql-injection-blog'],
])('the code of %s is on %s and not on %s', (text, user, other) => {
  expect([user, other].map((route) => site.scripts(route).join().includes(text))).toEqual([true, false]);
});

test.each(Object.keys(ARTICLES))('%s is a full article with a cover and structured data', (route) => {
  const page = site.page(route);
  const words = page
    .querySelectorAll('[data-prose] > :not(div)')
    .reduce((sum, block) => sum + wordsIn(block), 0);
  expect(words).toBeGreaterThanOrEqual(600);
  expect(words).toBeLessThanOrEqual(1200);
  expect(page.querySelectorAll('article')).toHaveLength(1);
  expect(page.querySelector('article img[data-main-image]').getAttribute('srcset')).toContain('.webp 800w');
  const blocks = site.structuredData(route);
  expect(blocks.map((block) => block['@type'])).toEqual(['Organization', 'BreadcrumbList', 'BlogPosting']);
  expect(blocks[2].headline).toBe(page.querySelector('h1').text);
});

test('each service has 400 words of its own, and leads on', () => {
  const seen = new Set();
  for (const route of Object.keys(SERVICES)) {
    const main = site.page(route).querySelector('main');
    for (const start of ['/services/', '/blog/', '/contact'])
      expect(main.querySelector(`a[href^="${start}"]`)).not.toBeNull();
    const own = main.querySelectorAll('section').slice(0, -2);
    expect(own.reduce((sum, section) => sum + wordsIn(section), 0)).toBeGreaterThanOrEqual(400);
    const sentences = own
      .flatMap((section) => section.structuredText.split(/\.\s|\n/))
      .filter((text) => text.length > 60);
    expect(sentences.filter((sentence) => seen.has(sentence))).toEqual([]);
    sentences.forEach((sentence) => seen.add(sentence));
  }
});

test('the counters hold their final numbers', () => {
  const numbers = site
    .page('/counter')
    .querySelectorAll('dd')
    .map((figure) => parseInt(figure.text));
  expect(numbers).toEqual([1000, 1500, 100, 150, 1250, 650, 15, 350, 900, 180, 115]);
});

test('the policies have their sections and dates', () => {
  expect(site.page('/terms-conditions').querySelectorAll('article h2')).toHaveLength(21);
  expect(site.page('/privacy-policy').querySelectorAll('article h2')).toHaveLength(20);
  for (const route of ['/terms-conditions', '/privacy-policy', '/disclaimer']) {
    expect(visible(site.page(route))).toContain('Last updated 2022-11-01');
  }
  expect(visible(site.page('/delivery-policy'))).toContain('Effective 01-01-2024');
});

test('production has a not-found page and robots.txt, and no draft, review page or local path', () => {
  expect(visible(site.page('/404'))).toContain('Oops! page not found.');
  expect(site.text('/robots.txt')).toContain(`Sitemap: ${company.url}/sitemap-index.xml`);
  expect(site.text('/sitemap-0.xml')).not.toContain('/404');
  expect(['kitchen-sink', 'retest-loop', 'previewBar', site.project].flatMap(site.holding)).toEqual([]);
  expect(site.find('/review')).toBeUndefined();
});

test('the services menu has ten links, and /services its questions', () => {
  const menu = site.page('/').querySelectorAll('#servicesMenu a');
  expect(menu).toHaveLength(10);
  const addressOf = (name) => menu.find((link) => link.text.includes(name)).getAttribute('href');
  expect(menu[0].text).toContain('Application Security');
  expect(addressOf('Cloud Security')).toBe('/services/cloud-security-in-chennai');
  expect(addressOf('IoT Security')).toBe('/services/iot-details-in-chennai');
  expect(site.page('/services').querySelectorAll('section details summary').length).toBeGreaterThan(3);
});

test('the blog has its two categories, and the gateway advisory first', () => {
  const blog = site.page('/blog');
  expect(blog.querySelectorAll('option').map(visible)).toEqual([
    'All Categories',
    'Application Security',
    "CVE's",
  ]);
  expect(blog.querySelector('main li h2').text).toMatch(/CVE-2025-7850.*TP-Link/);
  expect(site.text('/blog/search-index.json')).toMatch(/cve-2025-6542/i);
  expect(site.text('/feed.xml')).toContain('/blog/sql-injection-blog');
});

test("the enterprise suite's advisory has its score, deadline and patch", () => {
  const page = site.page('/blog/cve-2025-61882');
  const flaws = page.querySelector('[aria-labelledby=advisoryFlaws]');
  for (const text of ['CVE-2025-61882', '9.8 Critical', 'deadline of 27 Oct 2025']) {
    expect(visible(flaws)).toContain(text);
  }
  const summary = page.querySelector('[aria-labelledby=advisorySummary]');
  expect(visible(summary)).toContain('9.8 Critical');
  const patch = summary.querySelectorAll('a').find((link) => link.text.includes('Get the patch'));
  expect(patch.getAttribute('href')).toContain('oracle.com');
});
