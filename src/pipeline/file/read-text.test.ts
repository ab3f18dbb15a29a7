import iconv from 'iconv-lite';
import { article, read } from '../../../tests/support/content';

test('Windows-1252 is read even where two of its bytes are valid UTF-8', async () => {
  const { text, problems } = await read(iconv.encode(article('The “CAFÉ” is open.'), 'windows-1252'));
  expect(text).toBe('The “CAFÉ” is open.');
  expect(problems).toEqual([expect.stringMatching(/:7: warning: .*guessed, and "“CAFÉ”" was read/)]);
});

test('a file in two encodings is refused at the line that differs', async () => {
  const bytes = Buffer.concat([Buffer.from(article('It’s open.')), iconv.encode('café\n', 'windows-1252')]);
  expect((await read(bytes)).problems).toEqual([expect.stringMatching(/:8: error: .*mixes UTF-8/)]);
});

test('a file that its picture makes too large is told of that limit', async () => {
  const picture = `![A](data:image/png;base64,iVBORw0KGg${'A'.repeat(21 * 1024 ** 2)})`;
  expect((await read(article(picture))).problems).toEqual([
    expect.stringMatching(/limit of 20 MB.*Embedded pictures/),
  ]);
});
