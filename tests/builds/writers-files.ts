import { visible } from './built-site';
import { expected, HOSTILE } from './fixture';
import { company } from './routes';

export function describeWritersFiles(builds) {
  const articleAt = (name) =>
    builds.published.page(`/blog/${name.replace('.mdx', '')}`).querySelector('article');

  test.each(expected.filter(([, { outcome }]) => outcome === 'renders'))(
    '%s renders',
    (name, { contains, selectors }) => {
      const article = articleAt(name);
      for (const text of contains) expect(visible(article)).toContain(text);
      expect(selectors.filter((selector) => !article.querySelector(selector))).toEqual([]);
    },
  );

  test.each(expected.filter(([, { outcome }]) => outcome === 'refused'))(
    '%s is refused',
    (name, { mentions }) => {
      const line = builds.refused.output.split('\n').find((text) => text.includes(`${name}:3: error`));
      for (const text of mentions) expect(line).toContain(text);
    },
  );

  test('a refused build lists every problem, with no stack trace', () => {
    const { failed, output } = builds.refused;
    expect(failed).toBe(true);
    expect(output).toMatch(/script\.mdx:1: error/);
    expect(output).toMatch(/unclosed\.mdx:7: error/);
    expect(output).not.toMatch(/^\s+at |\.js:\d|frontmatter ran/m);
  });

  test('comments reach no file, and every # link reaches an element', () => {
    expect(
      ['confirm the fixed version before', 'ask the vendor about'].flatMap(builds.published.holding),
    ).toEqual([]);
    const article = articleAt('09-footnote-and-anchor');
    const anchors = article.querySelectorAll('a[href^="#"]').map((link) => link.getAttribute('href'));
    expect(anchors.length).toBeGreaterThanOrEqual(3);
    expect(anchors.filter((anchor) => !article.querySelector(anchor))).toEqual([]);
  });

  test('components survive the build', () => {
    expect(builds.real.page('/services').querySelectorAll('section details summary').length).toBeGreaterThan(
      3,
    );
  });

  test('a .md file with spaces in its names gets one h1, optimised images and an emptied link', () => {
    const article = articleAt('plain-file');
    expect(article.querySelectorAll('h1')).toHaveLength(1);
    const [shot, drawing] = article.querySelectorAll('img');
    expect(shot.attributes).toMatchObject({
      width: '800',
      height: '400',
      src: expect.stringMatching(/my-shot-1000\.webp$/),
    });
    expect(drawing.attributes).toMatchObject({ width: '40', height: '20' });
    expect(builds.published.find(shot.getAttribute('src'))).toBeDefined();
    expect(builds.published.holding('scriptInSvg')).toEqual([]);
    expect(article.querySelector('a[href=""]').text).toBe('x');
    expect(builds.published.output).toMatch(/Plain File\.md:10: warning: .*scheme/);
  });

  test('text stays text in the page, its head and its JSON-LD', () => {
    const page = builds.published.page('/blog/hostile');
    expect(page.querySelector('h1').text).toBe(HOSTILE);
    expect(page.querySelector('meta[property="og:title"]').getAttribute('content')).toBe(HOSTILE);
    expect(JSON.parse(page.querySelectorAll('script[type="application/ld+json"]')[2].rawText).headline).toBe(
      HOSTILE,
    );
    expect(builds.published.holding('<img src=x').filter((name) => !name.endsWith('.json'))).toEqual([]);
  });

  test('the blog merges spellings of a category, and a page carries only its own twelve cards', () => {
    const site = builds.published;
    const options = site
      .page('/blog')
      .querySelectorAll('option')
      .map((option) => option.text);
    expect(options).toEqual([
      'All Categories',
      'Application Security',
      "CVE's",
      'Embargoed category',
      'Testing',
    ]);
    expect(JSON.parse(site.text('/page-data/blog/page-data.json')).result.data.cards).toHaveLength(12);
    expect(site.page('/blog/page/2').querySelectorAll('main li h2')).toHaveLength(12);
    expect(site.page('/blog').querySelector('a[href="/blog/page/2"]')).not.toBeNull();
  });

  test('rebranding leaves no trace of the old company, even in a warm build', () => {
    const { name, url, email, phone } = company;
    const traces = [name.split(' ')[0], new URL(url).host, email, phone, phone.replace(/[^\d]/g, '')];
    expect(traces.flatMap(builds.published.holding)).toEqual([]);
    for (const file of ['/logo.svg', '/logo-light.svg', '/social-card.png']) {
      expect(builds.published.find(file).equals(builds.real.find(file))).toBe(false);
    }
    expect(builds.published.page('/about').querySelector('title').text).toBe("About Us | O'Neil & Thorn");
  });
}
