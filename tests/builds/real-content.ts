import { gzipSync } from 'node:zlib';
import { visible } from './built-site';
import { ARTICLES, company, SERVICES, TITLES } from './routes';

const KB = 1024;
const GATSBY_FLOOR = 67 * KB;
const ROUTES = [...Object.keys(TITLES), '/advisories'];

const wordsIn = (element) => element.structuredText.split(/\s+/).length;

function addressesOn(page) {
  const attributes = (name) =>
    page.querySelectorAll(`[${name}]`).map((element) => element.getAttribute(name));
  const candidates = attributes('srcset').flatMap((set) =>
    set.split(',').map((candidate) => candidate.trim().split(' ')[0]),
  );
  const social = page.querySelector('meta[property="og:image"]').getAttribute('content');
  return [...attributes('href'), ...attributes('src'), ...candidates, social];
}

/** The scripts that Gatsby loads to hydrate a page. */
function scriptsOf(site, route) {
  const { componentChunkName } = JSON.parse(
    site.text(`/page-data${route === '/' ? '/index' : route}/page-data.json`),
  );
  const chunks = JSON.parse(site.text('/webpack.stats.json')).assetsByChunkName;
  return [...new Set([...chunks.app, ...chunks[componentChunkName]])]
    .filter((name) => name.endsWith('.js'))
    .map((name) => site.find(`/${name}`));
}

export function describeRealContent(builds) {
  test.each(Object.entries(TITLES))('%s has its title', (route, title) => {
    expect(builds.real.page(route).querySelector('title').text).toBe(`${title} | ${company.name}`);
  });

  test.each(ROUTES)('%s is whole', (route) => {
    const site = builds.real;
    const page = site.page(route);
    expect(page.querySelector('link[rel=canonical]').getAttribute('href')).toBe(company.url + route);
    expect(page.querySelectorAll('h1')).toHaveLength(1);
    expect(page.querySelector('meta[name=description]').getAttribute('content').length).toBeGreaterThan(50);
    expect(site.text('/sitemap-0.xml')).toMatch(
      new RegExp(`<loc>${company.url}${route === '/' ? '/?' : route}</loc>`),
    );
    const broken = addressesOn(page).filter((address) => {
      const { origin, pathname, hash } = new URL(address, company.url + route);
      if (origin !== company.url) return false;
      return !site.find(pathname) || (hash && !site.text(pathname).includes(`id="${hash.slice(1)}"`));
    });
    expect(broken).toEqual([]);
  });

  test.each(ROUTES)('%s keeps to its script budget', (route) => {
    const bytes = scriptsOf(builds.real, route).reduce((sum, script) => sum + gzipSync(script).length, 0);
    expect(bytes).toBeLessThanOrEqual(GATSBY_FLOOR + (route === '/contact' ? 65 : 25) * KB);
  });

  test.each([
    ['Toastify', '/contact', '/'],
    ['Am I affected', '/blog/cve-2025-7850', '/blog/sql-injection-blog'],
  ])('the code of %s is on %s and not on %s', (text, user, other) => {
    expect([user, other].map((route) => scriptsOf(builds.real, route).join().includes(text))).toEqual([
      true,
      false,
    ]);
  });

  test.each(Object.keys(ARTICLES))('%s is a full article with a cover and structured data', (route) => {
    const page = builds.real.page(route);
    const words = page
      .querySelectorAll('[class*=Prose-module--prose] > :not(div)')
      .reduce((sum, block) => sum + wordsIn(block), 0);
    expect(words).toBeGreaterThanOrEqual(600);
    expect(words).toBeLessThanOrEqual(1200);
    expect(page.querySelectorAll('article')).toHaveLength(1);
    expect(page.querySelector('article img[data-main-image]').getAttribute('srcset')).toContain('.webp 800w');
    const blocks = page
      .querySelectorAll('script[type="application/ld+json"]')
      .map((script) => JSON.parse(script.rawText));
    expect(blocks.map((block) => block['@type'])).toEqual(['Organization', 'BreadcrumbList', 'BlogPosting']);
    expect(blocks[2].headline).toBe(page.querySelector('h1').text);
  });

  test('each service has 400 words of its own, and leads on', () => {
    const seen = new Set();
    for (const route of Object.keys(SERVICES)) {
      const main = builds.real.page(route).querySelector('main');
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
    const numbers = builds.real
      .page('/counter')
      .querySelectorAll('dd')
      .map((figure) => parseInt(figure.text));
    expect(numbers).toEqual([1000, 1500, 100, 150, 1250, 650, 15, 350, 900, 180, 115]);
  });

  test('the policies have their sections and dates', () => {
    const site = builds.real;
    expect(site.page('/terms-conditions').querySelectorAll('article h2')).toHaveLength(21);
    expect(site.page('/privacy-policy').querySelectorAll('article h2')).toHaveLength(20);
    for (const route of ['/terms-conditions', '/privacy-policy', '/disclaimer']) {
      expect(visible(site.page(route))).toContain('Last updated 2022-11-01');
    }
    expect(visible(site.page('/delivery-policy'))).toContain('Effective 01-01-2024');
  });

  test('production has a not-found page and robots.txt, and no draft, review page or local path', () => {
    const site = builds.real;
    expect(visible(site.page('/404'))).toContain('Oops! page not found.');
    expect(site.text('/robots.txt')).toContain(`Sitemap: ${company.url}/sitemap-index.xml`);
    expect(site.text('/sitemap-0.xml')).not.toContain('/404');
    expect(['kitchen-sink', 'retest-loop', 'previewBar', builds.project].flatMap(site.holding)).toEqual([]);
    expect(site.find('/review')).toBeUndefined();
  });
}
