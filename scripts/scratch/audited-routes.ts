import fs from 'node:fs';
import path from 'node:path';
import { parse } from 'node-html-parser';

/** The kinds of element in a page, told apart by tag, classes, attribute names and whether they have text. */
function elementsOf(html: string): Set<string> {
  const elements = parse(html).querySelectorAll('main *');
  return new Set(
    elements.map(({ tagName, classNames, attributes, textContent }) =>
      [tagName, classNames, Object.keys(attributes), textContent.trim() === ''].join(' '),
    ),
  );
}

/**
 * The pages of a build that an accessibility audit should open: a few that between them show every kind of
 * element on the site. A thousand articles that are built alike then cost one audit.
 */
export function auditedRoutes(publicFolder: string): string[] {
  const pages = fs
    .readdirSync(publicFolder, { recursive: true, encoding: 'utf8' })
    .filter((name) => name.endsWith('.html') && fs.statSync(path.join(publicFolder, name)).isFile())
    .sort()
    .map((name) => ({
      route: `/${name.replaceAll(path.sep, '/').replace(/(?:^index)?\.html$/, '')}`,
      html: fs.readFileSync(path.join(publicFolder, name), 'utf8'),
    }))
    .filter(({ route, html }) => route !== '/404' && html.includes('id="___gatsby"'))
    .map(({ route, html }) => ({ route, elements: [...elementsOf(html)] }))
    .sort((a, b) => b.elements.length - a.elements.length);

  const seen = new Set<string>();
  const routes: string[] = [];
  for (const { route, elements } of pages) {
    if (elements.some((element) => !seen.has(element))) routes.push(route);
    elements.forEach((element) => seen.add(element));
  }
  if (routes.length === 0) throw new Error(`There is no page in ${publicFolder}.`);
  return routes.sort();
}
