import { showsHiddenPages } from './publication';

test.each([
  [{}, false],
  [{ CONTEXT: 'deploy-preview' }, true],
  [{ NETLIFY: 'true', CONTEXT: 'deploy-preview' }, false],
  [{ NETLIFY: 'true', CONTEXT: 'branch-deploy' }, false],
  [{ NETLIFY: 'true', CONTEXT: 'branch-deploy', PREVIEWS_ARE_PRIVATE: 'True ' }, true],
  [{ NETLIFY: 'true', CONTEXT: 'deploy-preview', PREVIEWS_ARE_PRIVATE: 'false' }, false],
  [{ NETLIFY: 'true', CONTEXT: 'production', PREVIEWS_ARE_PRIVATE: 'true' }, false],
])('with %j, whether a build holds drafts is %s', (env, expected) => {
  expect(showsHiddenPages(env)).toBe(expected);
});
