import type { Font } from 'opentype.js';
import type { Severity } from '../../../advisory/model';
import type { Settings } from '../../../pipeline/settings';
import { lettering, linesOf } from './lettering';
import { KNOT_SIDE, knot, mark } from './mark';
import { COLOURS } from './palette';
import { svg } from './svg';

const WIDTH = 1200;
const HEIGHT = 630;
const MARGIN = 88;
/** Three dots span a knot, so each knot winds round the backdrop's own dots. */
const PITCH = 40;
const STEP = 3 * PITCH;

/** Knots on a chequerboard meet tip to tip and read as one kolam. The last is the bright one. */
const KNOTS = [
  [6, 0],
  [8, 0],
  [7, 1],
  [9, 1],
  [8, 2],
] as const;

function backdrop(places: readonly (readonly [number, number])[]): string {
  const knots = places.map(
    ([column, row], index) =>
      `<g transform="translate(${(column + 0.5) * STEP} ${(row + 0.5) * STEP}) scale(${STEP / KNOT_SIDE})">` +
      `${knot(index === KNOTS.length - 1 ? COLOURS.white : COLOURS.blue, 0.9)}</g>`,
  );
  return (
    `<pattern id="dots" width="${PITCH}" height="${PITCH}" patternUnits="userSpaceOnUse">` +
    `<circle cx="${PITCH / 2}" cy="${PITCH / 2}" r="1.5" fill="${COLOURS.pale}" opacity=".2"/></pattern>` +
    `<rect width="${WIDTH}" height="${HEIGHT}" fill="${COLOURS.navy}"/>` +
    `<rect width="${WIDTH}" height="${HEIGHT}" fill="url(#dots)"/>${knots.join('')}`
  );
}

/** As in tokens.css. */
const SEVERITY_COLOURS: Partial<Record<Severity, string>> = {
  Critical: '#b3141f',
  High: '#a84300',
  Medium: '#7d5a00',
  Low: '#14693b',
};
const LINE_LENGTH = 35;
const MAX_LINES = 3;

/** What an advisory's own card says. */
export interface AdvisoryWords {
  company: string;
  headline: string;
  severity: Severity | null;
  isWithdrawn: boolean;
}

export function advisoryCard(
  { company, headline, severity, isWithdrawn }: AdvisoryWords,
  bold: Font[],
  ownLogo: string | null,
): string {
  const label = isWithdrawn ? 'Withdrawn advisory' : severity ? `Severity: ${severity}` : 'Security advisory';
  // A severity's colour always comes with its word.
  const badgeColour = (!isWithdrawn && severity && SEVERITY_COLOURS[severity]) || COLOURS.blue;
  const white = { x: MARGIN, maxWidth: WIDTH - 2 * MARGIN, fill: COLOURS.white };
  const badgeWidth = 48 + label.length * 12.5;
  const lines = linesOf(headline, LINE_LENGTH, MAX_LINES);
  const signature = ownLogo
    ? `<g transform="translate(${MARGIN} 64) scale(1.6)">${ownLogo}</g>`
    : `<g transform="translate(${MARGIN} 72)">${mark(64)}</g>` +
      lettering(company, bold, { ...white, x: MARGIN + 84, maxWidth: 900, middle: 104, size: 36 });
  return svg(
    WIDTH,
    HEIGHT,
    backdrop([]) +
      signature +
      lines
        .map((line, index) =>
          lettering(line, bold, { ...white, middle: 310 + (index - (lines.length - 1) / 2) * 76, size: 60 }),
        )
        .join('') +
      `<rect x="${MARGIN}" y="490" width="${badgeWidth}" height="64" rx="10" fill="${badgeColour}"/>` +
      lettering(label, bold, { ...white, x: MARGIN + 24, maxWidth: badgeWidth - 48, middle: 522, size: 30 }),
  );
}

export function socialCard(
  { name, tagline }: Pick<Settings, 'name' | 'tagline'>,
  bold: Font[],
  regular: Font[],
  ownLogo: string | null,
): string {
  const column = { x: MARGIN, maxWidth: WIDTH - 2 * MARGIN };
  return svg(
    WIDTH,
    HEIGHT,
    // The knots repeat the built-in mark.
    backdrop(ownLogo ? [] : KNOTS) +
      `<g transform="translate(${MARGIN} ${MARGIN})">${ownLogo ? `<g transform="scale(2.4)">${ownLogo}</g>` : mark(112)}</g>` +
      lettering(name, bold, { ...column, middle: 440, size: 92, fill: COLOURS.white }) +
      lettering(tagline, regular, { ...column, middle: 528, size: 38, fill: COLOURS.pale }),
  );
}
