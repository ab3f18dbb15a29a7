import fc from 'fast-check';
import sharp from 'sharp';
import { advisory, flaw } from '../../../../tests/support/advisory';
import { toCard } from '../../cards';
import { drawnPicture, sharingCard } from './articles';
import { cardPicture, pictureWords } from './card-picture';
import { loadFonts } from './lettering';

const meta = (fields) => ({
  title: 'Widget is broken',
  description: 'Acme erred.',
  categories: [],
  ...fields,
});
const withdrawn = { date: '2030-04-01T04:00:00.000Z', reason: 'It cannot be reached.' };
const two = (fields) => [flaw(), flaw({ cve: 'CVE-2030-2000', ...fields })];

test('each article without a picture gets another one, and keeps it', async () => {
  const draw = (number) => drawnPicture(`/blog/note-${number}`, meta()).draw();
  const pictures = await Promise.all([...Array(100).keys()].map(draw));
  expect(new Set(pictures).size).toBe(100);
  expect(await draw(7)).toBe(pictures[7]);
});

test('a card shows that picture, also in place of one on another site', async () => {
  const { picture } = await toCard('/blog/a', meta({ cover: 'https://elsewhere.test/a.png' }), []);
  expect(picture.src).toBe(drawnPicture('/blog/a', meta()).address);
});

test.each([
  [{}, 'Widget', 'CVE-2030-1000'],
  [{ products: ['Widget', 'Gadget'], vulnerabilities: two() }, 'Acme', 'CVE-2030-1000 +1'],
  [{ vulnerabilities: Array(7).fill(flaw()) }, 'Widget', '7 flaws'],
  [{ vulnerabilities: two({ vendor: 'Bolt' }) }, '2 vendors', 'CVE-2030-1000 +1'],
  [{ withdrawn }, 'Withdrawn', 'CVE-2030-1000'],
])('the picture of an advisory names its subject and id (%#)', (fields, subject, id) => {
  expect(pictureWords('/blog/a', advisory(fields))).toMatchObject({ subject, id });
});

test('any name stays text, in a picture that can be read', async () => {
  const fonts = await loadFonts(600);
  const name = fc.string({ unit: fc.constantFrom(...'ab <>&"/-\n\0அ', '</text><script>'), maxLength: 80 });
  await fc.assert(
    fc.asyncProperty(name, name, async (subject, id) => {
      const picture = cardPicture({ route: id, subject, id }, fonts, fonts);
      expect(picture).not.toMatch(/<script|NaN/);
      expect(await sharp(Buffer.from(picture)).metadata()).toMatchObject({ width: 480 });
    }),
    { seed: 1, numRuns: 30 },
  );
});

test('a withdrawn advisory’s card gives the withdrawal in place of the claim', async () => {
  expect(
    await toCard('/blog/a', meta({ advisory: advisory({ withdrawn, foundByUs: true }) }), []),
  ).toMatchObject({
    title: 'Withdrawn: Widget is broken',
    description: 'We withdrew this advisory on 1 Apr 2030. It cannot be reached.',
    foundByUs: false,
  });
});

test('a cover is shared until its advisory is withdrawn', () => {
  const cardOf = (fields) =>
    sharingCard(meta({ cover: '/a.png', advisory: advisory(fields) }), { brand: {} });
  expect(cardOf({})).toBeNull();
  expect(cardOf({ withdrawn }).address).toMatch(/advisory-card\.png$/);
});
