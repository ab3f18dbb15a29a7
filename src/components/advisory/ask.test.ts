import { ARTICLES } from '../../../tests/support/inventory';
import { ask } from './ask';

test.each([
  ['Re-Link RW605', '1.2.0', 'Affected', '/blog/ROUTER'],
  ['Apple iOS', '16.6', 'Affected', '/blog/APPLE'],
  ['Windows', 'Version 23H2 (OS Build 22631.100)', 'Affected', '/blog/WINDOWS'],
  ['pkg:npm/kit', '4.17.20', 'Affected', '/blog/PACKAGES'],
  ['Windows', '11', 'Cannot tell', '/blog/WINDOWS'],
  ['Adamant GPU', '740', 'Cannot tell', '/blog/GPU'],
  ['Orbit gateways', '1.2.0', 'Cannot tell', '/blog/ROUTER'],
  ['printer', '1.0', 'Withdrawn', '/blog/GONE'],
])('%s at %s is answered "%s", with a link', async (product, version, headline, route) => {
  expect(await ask(ARTICLES, product, version)).toMatchObject([{ headline, route }]);
});

test.each(['Adamant', 'Quartz', 'Adamnt GPU'])(
  '"%s" is offered the advisory that it may mean',
  async (product) => {
    expect(await ask(ARTICLES, product, '1')).toMatchObject([
      { headline: 'Cannot tell', seeAlso: [{ route: '/blog/GPU' }] },
    ]);
  },
);

test('only a product that nothing resembles is said to be in no advisory', async () => {
  expect((await ask(ARTICLES, 'Teapot', '1'))[0].paragraphs[0]).toContain('No advisory here names “Teapot”');
});

test('an answer names the update that brings the version to move to', async () => {
  const articles = ARTICLES.map((article) => ({
    ...article,
    affected: article.affected.map((row) => ({ ...row, update: 'KB5000001' })),
  }));
  const [{ moveTo, paragraphs }] = await ask(articles, 'Windows', 'Version 23H2 (OS Build 22631.100)');
  expect(paragraphs).toContain(`${moveTo} comes in KB5000001.`);
});
