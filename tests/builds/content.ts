import { checkContent } from '../../src/site/check';
import { isError } from '../../src/pipeline/diagnostic';
import path from 'node:path';
import { brokenLinks } from './links';

/** All that `npm test` asks of the owner's content. Nothing here may depend on what it says. */
export function describeContent(builds) {
  const site = builds.use(builds.content);

  test('checks without errors', async () => {
    const found = await checkContent({ content: path.resolve('content'), static: path.resolve('static') });
    expect(found.filter(isError)).toEqual([]);
  });

  // An anchor that matches nothing is only a warning of `npm run check`, so it does not count here.
  test('has no broken link', () => {
    expect(site.routes).toContain('/');
    expect(site.routes.flatMap((route) => brokenLinks(site, route))).toEqual([]);
  });
}
