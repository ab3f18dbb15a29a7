import path from 'node:path';
import sharp from 'sharp';
import { advisory } from '../../../../tests/support/advisory';
import { withContent } from '../../../../tests/support/content';
import { brandFiles as declare } from '.';
import { sharingCard } from './articles';
import { advisoryCard } from './social-card';

async function brandFiles(settings) {
  const files = Object.entries(declare({ settings })).map(async ([address, make]) => [
    address.slice(1),
    await make(),
  ]);
  return Object.fromEntries(await Promise.all(files));
}

const brand = { name: 'Example Labs', tagline: 'We test things', brand: {} };
const image = (file) => sharp(Buffer.from(file));
const logoFor = async (name) => (await brandFiles({ ...brand, name }))['logo.svg'];

test.each([
  ['logo.svg', 'svg', 200, 54],
  ['logo-light.svg', 'svg', 200, 54],
  ['favicon.svg', 'svg', 32, 32],
  ['mark.png', 'png', 512, 512],
  ['apple-touch-icon.png', 'png', 180, 180],
  ['social-card.png', 'png', 1200, 630],
])('%s is %s, %i by %i', async (file, format, width, height) => {
  const files = await brandFiles(brand);
  expect(await image(files[file]).metadata()).toMatchObject({ format, width, height });
});

test('each entry of favicon.ico points at an image of the size it states', async () => {
  const file = (await brandFiles(brand))['favicon.ico'];
  expect(file.readUInt16LE(4)).toBe(3);
  for (const entry of [6, 22, 38]) {
    const start = file.readUInt32LE(entry + 12);
    const { info } = await image(file.subarray(start, start + file.readUInt32LE(entry + 8))).toBuffer({
      resolveWithObject: true,
    });
    expect(info.width).toBe(file[entry]);
  }
});

test('only the files that carry a changed word change', async () => {
  const before = await brandFiles(brand);
  const changedBy = async (change) =>
    Object.entries(await brandFiles({ ...brand, ...change }))
      .filter(([file, content]) => !Buffer.from(content).equals(Buffer.from(before[file])))
      .map(([file]) => file);
  expect(await changedBy({})).toEqual([]);
  expect(await changedBy({ tagline: 'Another line' })).toEqual(['social-card.png']);
  expect(await changedBy({ name: 'Other' })).toEqual(['logo.svg', 'logo-light.svg', 'social-card.png']);
});

test('a Latin name, accents included, needs no installed font', async () => {
  expect(await logoFor('Łódź Sécurité & Co')).not.toMatch(/<text|NaN/);
});

test('a long name shrinks to end just inside the logo', async () => {
  const logo = await logoFor('The Coromandel Coast Information Assurance Company');
  const wider = logo.replace('viewBox="0 0 200 54"', '').replace('width="200"', 'width="600"');
  const { info } = await image(wider).trim({ background: '#0000' }).toBuffer({ resolveWithObject: true });
  expect(info.width).toBeGreaterThan(190);
  expect(info.width).toBeLessThanOrEqual(200);
});

test('a script that the font lacks stays text, escaped', async () => {
  const logo = await logoFor('அரண் <b> & Co');
  expect(logo).toContain('>அரண் &#60;b&#62; &#38; Co</text>');
  expect(await image(logo).metadata()).toMatchObject({ width: 200 });
});

test("a withdrawn advisory's card loses the colour of its severity", () => {
  const card = (severity, isWithdrawn) =>
    advisoryCard({ company: 'C', headline: 'H', severity, isWithdrawn }, []);
  expect(card('Critical', false)).toContain('#b3141f');
  expect(card('Critical', true)).toBe(card(null, true));
});

describe('the owner’s own logo', () => {
  const block = (width, fill) =>
    `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="108"><rect width="${width}" height="108" fill="${fill}"/></svg>`;
  const withLogos = (use) =>
    withContent({ 'logo.svg': block(400, '#00aa00'), 'icon.svg': block(108, '#aa0000') }, ({ content }) =>
      use(path.join(content, 'logo.svg'), path.join(content, 'icon.svg')),
    );
  const has = async (file, colour) =>
    (await image(file).flatten().raw().toBuffer()).includes(Buffer.from(colour.repeat(8), 'hex'));

  test('takes the built-in mark’s place in icons and sharing cards', () =>
    withLogos(async (logo) => {
      const settings = { ...brand, brand: { logo } };
      const card = await sharingCard({ title: 'T', advisory: advisory() }, settings).draw();
      const files = { ...(await brandFiles(settings)), card };
      for (const name of ['favicon.svg', 'mark.png', 'apple-touch-icon.png', 'social-card.png', 'card'])
        expect([name, await has(files[name], '00aa00')]).toEqual([name, true]);
      expect(await has(files['social-card.png'], '1552e0')).toBe(false);
    }));

  test('gives way to a square icon, where there is one', () =>
    withLogos(async (logo, icon) => {
      const files = await brandFiles({ ...brand, brand: { logo, icon } });
      expect([await has(files['mark.png'], 'aa0000'), await has(files['logo.svg'], '00aa00')]).toEqual([
        true,
        true,
      ]);
    }));

  test('gives a sharing card a new address when it changes', () =>
    withLogos((...logos) => {
      const [one, other] = logos.map(
        (logo) => sharingCard({ advisory: advisory() }, { brand: { logo } }).address,
      );
      expect(one).not.toBe(other);
    }));
});
