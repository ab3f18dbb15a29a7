import { readFile } from 'node:fs/promises';
import opentype, { type Font, type Glyph } from 'opentype.js';

interface Line {
  x: number;
  /** The height of the middle of a capital letter, so that shrunken text stays centred. */
  middle: number;
  size: number;
  maxWidth: number;
  fill: string;
}

const EM = 1000;
const CAP_HEIGHT = 0.71;
const TRACKING = -22;
/** A generous guess, in ems a character, for a font that only the reader's machine knows. */
const FALLBACK_ADVANCE = 0.75;

const loaded: Record<number, Promise<Font[]>> = {};

/** The subsets of the site's typeface that lettering draws from, in order of preference. */
export function loadFonts(weight: 400 | 600): Promise<Font[]> {
  return (loaded[weight] ??= Promise.all(
    ['latin', 'latin-ext'].map(async (subset) => {
      const file = await readFile(
        require.resolve(`@fontsource/geist/files/geist-${subset}-${weight}-normal.woff`),
      );
      return opentype.parse(new Uint8Array(file).buffer);
    }),
  ));
}

/** Text broken into lines of up to `length` characters. What needs more than `most` lines ends in an ellipsis. */
export function linesOf(text: string, length: number, most: number): string[] {
  const lines =
    text.match(
      new RegExp(`\\S.{0,${length - 1}}(?=\\s|$)|\\S{1,${length - 1}}[-/.]|\\S{1,${length}}`, 'gu'),
    ) ?? [];
  return lines.length > most ? [...lines.slice(0, most - 1), `${lines[most - 1]}…`] : lines;
}

/** One line of text as outlines, shrunk to fit; as SVG text if the fonts lack any of its characters. */
export function lettering(text: string, fonts: Font[], line: Line): string {
  const characters = [...text.normalize().replace(/\s+/g, ' ').trim()];
  const outlines = new opentype.Path();
  let width = 0;
  let previous: { font: Font; glyph: Glyph } | undefined;
  for (const character of characters) {
    const font = fonts.find((candidate) => candidate.charToGlyphIndex(character) > 0);
    if (!font) return systemText(characters, line);
    const glyph = font.charToGlyph(character);
    if (previous)
      width += TRACKING + (previous.font === font ? font.getKerningValue(previous.glyph, glyph) : 0);
    outlines.extend(glyph.getPath(width, 0, EM));
    width += glyph.advanceWidth ?? 0;
    previous = { font, glyph };
  }
  const { size, baseline } = fit(width / EM, line);
  return `<path transform="translate(${line.x} ${baseline}) scale(${size / EM})" fill="${line.fill}" d="${outlines.toPathData(0)}"/>`;
}

function systemText(characters: string[], line: Line): string {
  const { size, baseline } = fit(characters.length * FALLBACK_ADVANCE, line);
  const escaped = characters
    .join('')
    .replace(/\p{Cc}/gu, '')
    .replace(/[&<>]/g, (character) => `&#${character.charCodeAt(0)};`);
  return `<text x="${line.x}" y="${baseline}" font-family="system-ui,sans-serif" font-size="${size}" font-weight="600" fill="${line.fill}">${escaped}</text>`;
}

function fit(widthInEms: number, line: Line): { size: number; baseline: number } {
  const size = Math.min(line.size, line.maxWidth / widthInEms);
  return { size, baseline: line.middle + (size * CAP_HEIGHT) / 2 };
}
