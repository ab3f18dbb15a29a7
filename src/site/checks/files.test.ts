import { randomBytes } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import sharp from 'sharp';
import { article, check, read, withContent, writeFiles } from '../../../tests/support/content';
import { withFiles } from '../body-files';
import { checkContent } from '../check';
import { describeAttachment } from '../outputs/attachments';
import { pictureFiles } from '../outputs/pictures/files';

const noise = (side) =>
  sharp(randomBytes(side * side * 3), { raw: { width: side, height: side, channels: 3 } });
const half = (bytes) => bytes.subarray(0, bytes.length / 2);
const svg = (size, inside = '') =>
  `<svg xmlns="http://www.w3.org/2000/svg" width="${size}" height="${size}">${inside}</svg>`;

/** A GIF of 1920×1080 whose frames each draw one pixel, but for the first. */
async function animation(frames) {
  const first = await sharp({ create: { width: 1920, height: 1080, channels: 3, background: 'red' } })
    .gif()
    .toBuffer();
  const frame = '21f90400000000002c0000000001000100000202440100';
  return Buffer.concat([first.subarray(0, -1), Buffer.from(`${frame.repeat(frames - 1)}3b`, 'hex')]);
}

test.each([
  ['a.gif', () => animation(150), /error: The image "a.gif" has 150 frames of 1920×1080.*MP4/],
  ['a.png', async () => half(await noise(200).png().toBuffer()), /warning: The image "a.png" is cut short/],
  ['a.jpg', async () => half(await noise(200).jpeg().toBuffer()), /warning: The image "a.jpg" is cut short/],
  ['a.svg', () => svg(20_000), /error: .*400 megapixels.*Scale it down/],
  ['a.heic', () => Buffer.from('\0\0\0\x18ftypheic\0\0\0\0mif1heic'), /error: .*HEIC.*Export it as JPEG/],
  ['a.pdf', () => '%PDF-1.7\n', /error: .*is a PDF.*link to it/],
  ['a.mov', () => Buffer.from('\0\0\0\x14ftypqt  \0\0\0\0'), /error: .*is a video.*MP4/],
  ['a.png', () => '', /error: .*empty file/],
  ['a.svg', () => svg(50, '<foreignObject width="9" height="9"/>'), /warning: .*labels.*Export it as PNG/],
  ['a.mp4', () => 'text', /warning: The video "a.mp4" is neither MP4 nor WebM/],
  ['a.webm', () => Buffer.alloc(26 * 1024 ** 2), /error: The video "a.webm" is 26 MB, over the limit of 25/],
])('case %#: the problem with %s is named', async (name, make, problem) => {
  const files = { 'blog/a.mdx': article(`![a](${name})`), [`blog/${name}`]: await make() };
  expect(await check(files)).toEqual([expect.stringMatching(problem)]);
});

test.each([
  ['![a](a.mp4)', /:7: error: The video "a.mp4" is missing/],
  ['![a](https://example.com/a.mp4)', /:7: warning: .*shown as a link/],
  ['[a](./Rule.yar)', /:7: error: .*Did you mean "rule.yar"/],
  ['[a](./large.zip)', /:7: error: The download "\.\/large.zip" is 26 MB/],
  ['![a](data:image/svg+xml;base64,AAAA)', /:7: warning: .*Save the picture as a file/],
  ['![a](data:image/png;base64,iVBORw0KGgoAAAA)', /:7: warning: .*Save it as a file/],
])('%s is reported', async (text, problem) => {
  const files = {
    'blog/a.mdx': article(text),
    'blog/rule.yar': 'a',
    'blog/large.zip': Buffer.alloc(26 * 1024 ** 2),
  };
  expect(await check(files)).toEqual([expect.stringMatching(problem)]);
});

test('a small animation, and downloads of any name, pass', async () => {
  const text =
    '![a](a.gif) [a](rule.yar) [b](poc/Dockerfile) [c](<./a b.pdf#page=2>) <Button href="rule.yar">d</Button>';
  const files = {
    'blog/rule.yar': 'a',
    'blog/poc/Dockerfile': 'a',
    'blog/a b.pdf': 'a',
    'blog/a.gif': await animation(3),
  };
  expect(await check({ 'blog/a.mdx': article(text), ...files })).toEqual([]);
});

test('a download cannot come from outside the content', async () => {
  const found = await withContent({ 'private.txt': 'a' }, (folders) => {
    const content = path.join(folders.content, 'inner');
    writeFiles(content, { 'blog/a.mdx': article('[a](../../private.txt) [b](alias.txt)') });
    fs.symlinkSync('../../private.txt', path.join(content, 'blog/alias.txt'));
    return checkContent({ ...folders, content });
  });
  expect(
    found.filter(({ level, cause }) => level === 'error' && /download.*outside/.test(cause)),
  ).toHaveLength(2);
});

test.each(['a.html', 'a.SVG', 'a.js', 'a.xml', 'a.txt.xhtml', '_headers', '.htaccess'])(
  '%s is served as .bin',
  (name) =>
    withContent({ [name]: 'a' }, ({ content }) => {
      expect(describeAttachment(path.join(content, name), 'download').url).toMatch(/\/[\w-]+\.bin$/);
    }),
);

describe('an embedded picture', () => {
  const embed = async (side) =>
    `data:image/png;base64,${(await noise(side).png().toBuffer()).toString('base64')}`;

  test.each([
    (address) => `![a][image1]\n\n[image1]: <${address}>`,
    (address) => `![a](${address})`,
    (address) => `<img alt="a" src="${address}">`,
  ])('is published as a file, though larger than a text may be (%#)', async (type) => {
    const source = article(type(await embed(500)));
    expect(await check({ 'blog/a.mdx': source })).toEqual([]);
    const document = await read(source);
    const shown = JSON.stringify(await withFiles(document.body.tree, async () => {}));
    const make = (await pictureFiles({ documents: [document] }))[/"src":"(.*?)"/.exec(shown)[1]];
    expect((await sharp(await make()).metadata()).width).toBe(500);
    expect(shown).not.toContain('data:');
  });

  test('stays as typed in code', async () => {
    const code = `<img src="${await embed(30)}">`;
    expect((await read(article(`\`\`\`html\n${code}\n\`\`\``))).text).toBe(`${code}\n`);
  });
});
