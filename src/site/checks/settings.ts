import { clampChroma, formatHex, oklch, wcagContrast } from 'culori';
import { createReport, type Diagnostic } from '../../pipeline/diagnostic';
import type { Outline } from '../../pipeline/document';
import { isInside, type Folders } from '../../pipeline/folders';
import type { SettingsFile } from '../../pipeline/settings';
import { tint } from '../outputs/brand/palette';

const WCAG_AA_TEXT = 4.5;
/** `--blue-50`, the darkest background that links stand on. */
const TINTED_BACKGROUND = '#eff4ff';

function contrastOf(brand: string): number {
  return wcagContrast(brand, tint(TINTED_BACKGROUND, brand));
}

/** The lightest shade of a colour that is dark enough for text. */
function readableShade(brand: string): string {
  const colour = oklch(brand);
  if (!colour || contrastOf(brand) >= WCAG_AA_TEXT) return brand;
  return readableShade(formatHex(clampChroma({ ...colour, l: colour.l - 0.01 }, 'oklch')));
}

/** The problems of site.yaml itself, and settings that work but would serve visitors badly. */
export function checkSettings({ file, settings, diagnostics, lineOfKey }: SettingsFile): Diagnostic[] {
  const report = createReport(file);
  const colour = settings?.brand.color;
  if (colour && contrastOf(colour) < WCAG_AA_TEXT) {
    const ratio = Math.floor(contrastOf(colour) * 10) / 10;
    const cause = `The brand colour ${colour} gives links and buttons a contrast of ${ratio} to 1, and WCAG asks for ${WCAG_AA_TEXT}.`;
    report.warn(lineOfKey('brand.color'), cause, `Use a darker shade, such as '${readableShade(colour)}'.`);
  }
  if (settings?.url.startsWith('http:')) {
    const cause = '"url" is not https, which security.txt and CSAF both demand.';
    report.warn(lineOfKey('url'), cause, `Write ${settings.url.replace('http:', 'https:')}.`);
  }
  for (const key of ['key', 'policy'] as const) {
    if (settings?.security[key]?.startsWith('http:'))
      report.warn(
        lineOfKey(`security.${key}`),
        'security.txt allows only https links.',
        'Start the address with https://.',
      );
  }
  return [...diagnostics, ...report.diagnostics];
}

/** site.yaml as a file whose links and logos are checked like a page's. One borrowed from the project is not. */
export function settingsOutline({ file, references }: SettingsFile, folders: Folders): Outline[] {
  return isInside(folders.content, file)
    ? [{ file, route: '/', meta: null, ids: null, references, diagnostics: [] }]
    : [];
}
