import { withContent } from '../../tests/support/content';
import { auditedRoutes } from './audited-routes';

const page = (main) => `<div id="___gatsby"><main>${main}</main></div>`;
const routesOf = (files) => withContent(files, ({ content }) => auditedRoutes(content));

test('audits one of the pages that are built alike, and each that holds something new', async () => {
  const files = {
    'index.html': page('<h1 class="hero">Home</h1>'),
    '404.html': page('<img>'),
    'page-data/404.html/page-data.json': '{}',
    'proof-of-ownership.html': '<main><b>Not a page of the site</b></main>',
    'blog/a.html': page('<p>One <a href="/">link</a></p>'),
    'blog/b.html': page('<p>Another <a href="/blog">link</a></p>'),
    'blog/empty-link.html': page('<p>No <a href="/"></a></p>'),
    'blog/less.html': page('<p>Text</p>'),
  };
  expect(await routesOf(files)).toEqual(['/', '/blog/a', '/blog/empty-link']);
});

test('a build with no page is an error, not an empty audit', async () => {
  await expect(routesOf({})).rejects.toThrow('There is no page');
});
