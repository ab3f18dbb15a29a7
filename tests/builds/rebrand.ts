import fs from 'node:fs';
import path from 'node:path';
import sharp from 'sharp';
import { article, writeFiles } from '../support/content';
import { visible } from './built-site';

const OLD_BLUES = ['1552e0', '0f42b8', '5b93ff', '9cbeff', 'dfe9ff', 'eff4ff', '081530', '050d22', '0f2147'];

const SETTINGS = `
brand: { color: '#9f1239', logo: ./logo.svg }
navigation:
  header: [{ label: Research, href: /blog }]
  footer: [{ label: Our story, href: /about }]
social: [{ label: Elsewhere, href: https://social.test/rose }]
security: { email: psirt@thorn.test, key: https://keys.test/rose.asc, policy: /about }
grievanceOfficer: { name: The Privacy Desk, email: privacy@thorn.test }
pageTitles: headline
`;

/** Gives a copy of the fixture site a new name and every one of the owner's settings. */
export function rebrand(content) {
  const settings = fs.readFileSync(path.join(content, 'site.yaml'), 'utf8');
  writeFiles(content, {
    'site.yaml': settings.replace("O'Neil & Thorn", 'Rosewall') + SETTINGS,
    'logo.svg':
      '<svg xmlns="http://www.w3.org/2000/svg" width="400" height="108"><rect width="400" height="108" fill="#0a0"/><script>inLogo()</script></svg>',
    'blog/titled.mdx': article('<Company field="grievanceOfficer" />', {
      pageTitle: 'A chosen title',
      cover: '/images/work-progress/vapt-blog.png',
    }),
  });
}

export function describeRebrand(builds) {
  const links = (selector) => builds.afterPreview.page('/').querySelectorAll(selector).map(visible);

  test('nothing of the old blue or the old name remains', () => {
    const { published, afterPreview } = builds;
    expect(OLD_BLUES.filter((blue) => published.holding(`#${blue}`).length === 0)).toEqual([]);
    expect([...OLD_BLUES.map((blue) => `#${blue}`), 'Neil &'].flatMap(afterPreview.holding)).toEqual([]);
    expect(afterPreview.text('/')).toMatch(/--blue: ?#9f1239/);
  });

  test('sharing cards and covers take the colour', async () => {
    const { page, find } = builds.afterPreview;
    const shared = (route) =>
      new URL(page(route).querySelector('meta[property="og:image"]').getAttribute('content')).pathname;
    expect(shared('/blog/gateway')).toMatch(/^\/static\/\w+\/advisory-card\.png$/);
    for (const address of ['/social-card.png', shared('/blog/gateway'), shared('/blog/titled')]) {
      const [red, , blue] = (await sharp(find(address)).stats()).channels;
      expect([address, red.mean > blue.mean]).toEqual([address, true]);
    }
  });

  test("the owner's logo is in the header and the footer, without its script", () => {
    const { page, text, holding } = builds.afterPreview;
    for (const part of ['header', 'footer'])
      expect(text(page('/').querySelector(`${part} img`).getAttribute('src'))).toContain('data:image/png');
    expect(text('/favicon.svg')).toContain('data:image/png');
    expect(holding('inLogo')).toEqual([]);
  });

  test('the menus are the owner’s, and keep the services and the contact button', () => {
    expect(links('#mainMenu > ul > li > a, #mainMenu > a')).toEqual(['Services', 'Research', 'contact us']);
    expect(links('nav[aria-label=Company] a')).toEqual(['Our story']);
    expect(links('footer a[rel=me]')).toEqual(['Elsewhere']);
  });

  test('titles are headlines, unless a file has its own', () => {
    const titleOf = (route) => builds.afterPreview.page(route).querySelector('title').text;
    expect(titleOf('/blog/gateway')).toBe('Two flaws in Routewell gateways | Rosewall');
    expect(titleOf('/blog/titled')).toBe('A chosen title | Rosewall');
  });

  test('security.txt, CSAF and the text name the owner’s contacts', () => {
    const { text, page } = builds.afterPreview;
    expect(text('/.well-known/security.txt')).toMatch(
      /^Contact: mailto:psirt@thorn\.test\n[^]*^Encryption: https:\/\/keys\.test\/rose\.asc\nPolicy: https:\/\/thorn\.test\/about$/m,
    );
    expect(text('/.well-known/csaf/provider-metadata.json')).toContain('psirt@thorn.test');
    expect(visible(page('/blog/titled'))).toContain('The Privacy Desk, at privacy@thorn.test');
  });
}
