import { clampChroma, formatHex, oklch, type Oklch } from 'culori';
import { projectFolders } from '../../../pipeline/folders';
import { readSettings, settingsFile } from '../../../pipeline/settings';
import { oncePerVersion } from '../pictures/source';

/** The built-in colours, as in `tokens.css`: a picture cannot read the page's custom properties. */
export const COLOURS = {
  navy: '#081530',
  blue: '#1552e0',
  pale: '#9cbeff',
  mist: '#eff4ff',
  white: '#fff',
} as const;

const toOklch = (colour: string): Oklch => oklch(colour) ?? { mode: 'oklch', l: 0, c: 0 };
const BLUE = toOklch(COLOURS.blue);
/** In degrees of hue. The site's blues, navies and cool greys lie within it, and the severities' colours outside. */
const BLUE_FAMILY = 20;
/** The blue of a button and its darker hover follow the brand's lightness. All other shades keep their own. */
const STRONG_CHROMA = 0.185;

const colourIn = oncePerVersion(() => readSettings(projectFolders()).settings?.brand.color ?? null);

/** The owner's brand colour, or null while the site keeps its own blue. */
export function brandColour(): string | null {
  return colourIn(settingsFile(projectFolders()));
}

/** The brand's counterpart of one built-in colour. As lightness is kept, so is the contrast of text. */
export function tint(colour: string, brand: string): string {
  if (colour === COLOURS.blue) return formatHex(brand) ?? brand;
  const { l, c, h } = toOklch(colour);
  const target = toOklch(brand);
  const turn = (h ?? 0) - (BLUE.h ?? 0);
  if (Math.abs(turn) > BLUE_FAMILY) return formatHex(colour) ?? colour;
  const lightness = c > STRONG_CHROMA ? (l * target.l) / BLUE.l : l;
  // A pale shade has little colour to lose, so a muted brand takes less from it than from a strong one.
  const chroma = c * (target.c / BLUE.c) ** (c > STRONG_CHROMA ? 1 : 0.6);
  return formatHex(
    clampChroma({ mode: 'oklch', l: lightness, c: chroma, h: (target.h ?? 0) + turn }, 'oklch'),
  );
}

/** A style sheet or an SVG in the brand's colours. */
export function tintText(text: string, brand: string | null): string {
  if (!brand) return text;
  return text
    .replace(
      /(#|%23)([\da-f]{6})\b/gi,
      (_, sign: string, hex: string) => sign + tint(`#${hex}`, brand).slice(1),
    )
    .replace(/rgb\((\d+ \d+ \d+) \/ (\d+%)\)/g, (_, channels: string, alpha: string) => {
      return `color-mix(in srgb, ${tint(`rgb(${channels})`, brand)} ${alpha}, transparent)`;
    });
}
