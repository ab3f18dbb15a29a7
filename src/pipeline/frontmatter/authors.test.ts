import { article, read } from '../../../tests/support/content';

test.each([
  [undefined, []],
  ['Doe, Jane', ['Doe, Jane']],
  ['Team #2: [EU] and [US]', ['Team #2: [EU] and [US]']],
  ['[Red Team, Blue Team]', ['Red Team', 'Blue Team']],
  [`["Doe, Jane", 'Roe, R.', O'Neil, @handle, ]`, ['Doe, Jane', 'Roe, R.', "O'Neil", '@handle']],
  ['[Red Team,\n  Blue Team]', ['Red Team', 'Blue Team']],
  ['\n  - Doe, Jane\n  - Blue Team', ['Doe, Jane', 'Blue Team']],
])('author: %j', async (author, names) => {
  const { meta, problems } = await read(article('Text.', { author }));
  expect([meta.author, problems]).toEqual([names, []]);
});
