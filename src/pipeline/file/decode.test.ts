import iconv from 'iconv-lite';
import { createReport } from '../diagnostic';
import { decode } from './decode';

function decoded(bytes) {
  const report = createReport('a.mdx');
  return [decode(bytes, report), ...report.diagnostics.map(({ line, level }) => `${line}: ${level}`)];
}

// A statistical detector reads the first of these as ISO-8859-2, which gives "Săo".
test.each(['São', 'café', '£5', 'it’s'])('a short Windows-1252 file keeps %s', (word) => {
  const text = `---\ntitle: A\ndate: 2025-01-01\ncategories: [A]\ndescription: B\n---\n\n${word}\n`;
  expect(decoded(iconv.encode(text, 'windows-1252'))).toEqual([text, '8: warning']);
});

test.each(['utf16le', 'utf16be'])('%s needs no byte order mark', (encoding) => {
  expect(decoded(iconv.encode('---\ntitle: Café\n', encoding))).toEqual(['---\ntitle: Café\n']);
});

test('a file in two encodings is refused at the line that differs', () => {
  const bytes = Buffer.concat([Buffer.from('café\n'), iconv.encode('café\n', 'windows-1252')]);
  expect(decoded(bytes)).toEqual([null, '2: error']);
});
