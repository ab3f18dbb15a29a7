import fc from 'fast-check';
import iconv from 'iconv-lite';
import { decode } from './decode';

const PROSE = 'We tested the login page, and found that the session token was sent in the address. '.repeat(
  5,
);

test.each(['₹5', 'it’s', 'café', '😀'])('English prose in UTF-8 keeps its one %s', (word) => {
  expect(decode(Buffer.from(PROSE + word))).toBe(PROSE + word);
});

test.each(['“CAFÉ”', 'São', '£5', 'it’s'])('Windows-1252 keeps %s', (word) => {
  expect(decode(iconv.encode(PROSE + word, 'windows-1252'))).toBe(PROSE + word);
});

test.each(['utf8', 'utf16le', 'utf16be'])('%s with a byte order mark keeps any text', (encoding) => {
  const keeps = (text) =>
    decode(new Uint8Array(iconv.encode(`a${text}`, encoding, { addBOM: true }))) === `a${text}`;
  fc.assert(fc.property(fc.string({ unit: 'grapheme' }), keeps), { seed: 1 });
});
