import type { Font } from 'opentype.js';
import { labelOf } from '../../../advisory/flaws';
import type { Advisory } from '../../../advisory/model';
import { chance, kolam, PITCH } from './kolam';
import { lettering, linesOf } from './lettering';
import { COLOURS } from './palette';
import { svg } from './svg';

export const CARD_PICTURE_SIZE = { width: 480, height: 300 };
const { width: WIDTH, height: HEIGHT } = CARD_PICTURE_SIZE;
const MARGIN = 34;
const WORDS_WIDTH = 216;
const FEW_FLAWS = 6;

/** The three grounds of the site's own drawings. */
const LOOKS = [
  { ground: COLOURS.navy, line: COLOURS.pale, petal: COLOURS.blue, ink: COLOURS.white },
  { ground: COLOURS.blue, line: COLOURS.white, petal: COLOURS.navy, ink: COLOURS.white },
  { ground: COLOURS.mist, line: COLOURS.blue, petal: COLOURS.pale, ink: COLOURS.navy },
] as const;
type Look = (typeof LOOKS)[number];

/** All that an article's picture is drawn from. Only an advisory has a subject and an id. */
export interface PictureWords {
  route: string;
  subject: string;
  id: string;
}

export function pictureWords(route: string, advisory: Advisory | null): PictureWords {
  if (!advisory) return { route, subject: '', id: '' };
  const { vendor, products, vulnerabilities: flaws, withdrawn } = advisory;
  const vendors = new Set(flaws.map((flaw) => flaw.vendor ?? vendor));
  // One product's name would misdescribe an advisory about several.
  const maker = vendors.size === 1 ? [...vendors][0] : `${vendors.size} vendors`;
  const subject = (products.length === 1 && vendors.size === 1 ? products[0] : maker) ?? '';
  // Of a few flaws, the one in the address is the headline's. A long list has no such flaw.
  const ids = flaws.map(labelOf);
  const main = ids.find((label) => route.includes(label.toLowerCase())) ?? ids[0];
  const id =
    ids.length > FEW_FLAWS ? `${ids.length} flaws` : [main, ids.length - 1].filter(Boolean).join(' +');
  return { route, subject: withdrawn ? 'Withdrawn' : subject, id };
}

/** `step` is the distance between dots, in pixels. */
function figure(seed: string, reach: number, x: number, step: number, look: Look): string {
  const { line, dots, petals } = kolam(seed, reach);
  const scale = step / PITCH;
  return (
    `<g transform="translate(${x} ${HEIGHT / 2}) scale(${scale})" fill="none" stroke-linecap="round">` +
    `<path d="${petals}" fill="${look.petal}"/>` +
    `<path d="${line}" stroke="${look.line}" stroke-width="${(1.6 / scale).toFixed(2)}" stroke-linejoin="round"/>` +
    `<path d="${dots}" stroke="${look.line}" stroke-width="${(4 / scale).toFixed(2)}"/></g>`
  );
}

function caption({ subject, id }: PictureWords, look: Look, bold: Font[], regular: Font[]): string {
  const column = { x: MARGIN, maxWidth: WORDS_WIDTH, fill: look.ink };
  const { size, length, most } =
    subject.length > 24 || /\S{12}/.test(subject)
      ? { size: 26, length: 16, most: 5 }
      : { size: 36, length: 11, most: 4 };
  const lines = linesOf(subject, length, most).map((line, index) =>
    lettering(line, bold, { ...column, size, middle: 54 + index * size * 1.15 }),
  );
  return lines.join('') + lettering(id, regular, { ...column, size: 22, middle: HEIGHT - 46 });
}

/** The picture of an article that has none: a kolam that its address decides, beside its product and id. */
export function cardPicture(words: PictureWords, bold: Font[], regular: Font[]): string {
  const { route, id } = words;
  const look = LOOKS[Math.floor(chance(route, 'look') * LOOKS.length)] ?? LOOKS[0];
  const reach = chance(route, 'reach') < 0.5 ? 3 : 4;
  const step = reach === 3 ? 46 : 36;
  const art = id
    ? figure(route, reach, 434, step, look) + caption(words, look, bold, regular)
    : figure(route, reach, WIDTH / 2, step * 0.8, look) +
      `<g opacity=".4">${[0, WIDTH].map((x) => figure(route, 2, x, step * 0.8, look)).join('')}</g>`;
  return svg(WIDTH, HEIGHT, `<rect width="${WIDTH}" height="${HEIGHT}" fill="${look.ground}"/>${art}`);
}
