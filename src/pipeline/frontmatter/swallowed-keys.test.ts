import { article, check, read } from '../../../tests/support/content';

const SLIP = { author: 'A\n  draft:true' };

test.each([
  [SLIP, 7, { author: ['A'] }],
  [{ description: 'D\n\tDraft = yes' }, 6, { description: 'D' }],
  [{ categories: '\n  - A\n    draft:true' }, 6, { categories: ['A'] }],
  [{ ...SLIP, draft: 'false' }, 7, { author: ['A'] }],
])('%j hides the page, with a warning', async (keys, line, values) => {
  const { meta, problems } = await read(article('Text.', keys));
  expect(meta).toMatchObject({ ...values, draft: true });
  expect(problems).toEqual([expect.stringMatching(`:${line}: warning: .*the page is hidden.*Line it up`)]);
});

test.each(['"Set\n  draft:true\n  there"', "'Set\n  draft:on\n  draft:true and so on'"])(
  'in %j, which is in quotes, it stays text',
  async (description) => {
    const { meta, problems } = await read(article('Text.', { description }));
    expect(meta).toMatchObject({ draft: false, description: expect.stringContaining('draft:true') });
    expect(problems).toEqual([expect.stringMatching(/warning: .*would not hide/)]);
  },
);

test('neither a link to such a page nor the slip in the home page stops the build', async () => {
  expect(
    await check({
      'blog/a.mdx': article('Text.', SLIP),
      'blog/b.mdx': article('[a](/blog/a) [home](/)'),
      'pages/home.mdx': '---\ntitle: Home\ndescription: D\n  draft:true\n---\n',
    }),
  ).toEqual([
    expect.stringMatching(/^blog\/a.mdx:7: warning: /),
    expect.stringMatching(/^blog\/b.mdx:7: warning: .*not published/),
    expect.stringMatching(/^pages\/home.mdx:4: warning: .*cannot be a draft/),
  ]);
});

test.each([
  [{ categories: 'A\n  title:b' }, { categories: ['A title:b'] }],
  [{ coverAlt: '\n  title:b' }, { coverAlt: 'title:b' }],
  [{ timeline: '\n  - date: 2025-01-01\n    event:Fixed' }, { timeline: [{ event: 'Fixed' }] }],
])('in %j, a name with a colon is a key only where a key can stand', async (keys, values) => {
  expect((await read(article('Text.', keys))).meta).toMatchObject(values);
});
