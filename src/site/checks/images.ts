import sharp, { type Metadata } from 'sharp';
import type { Problem } from '../../pipeline/diagnostic';
import { bytesOf, oncePerVersion } from '../outputs/pictures/source';

/** An error, unless the file can be published all the same. */
export type FileProblem = Problem & { isWarning?: boolean };

const MAX_PIXELS = 100_000_000;
/** In all frames together. It is the most that sharp will load. */
const MAX_ANIMATED_PIXELS = 16_383 ** 2;

// libvips would otherwise answer from memory for a file that has changed on disk.
sharp.cache(false);

const FORMATS = 'Save it as PNG, JPEG, WebP, AVIF, GIF or SVG.';
const HEIC = { cause: 'is a HEIC photo, which browsers do not show', fix: 'Export it as JPEG or PNG.' };

/** What is often mistaken for a picture, by its first bytes. */
const LOOKALIKES: [RegExp, Problem][] = [
  [/^$/, { cause: 'is an empty file', fix: 'Copy it here again.' }],
  [/^%PDF/, { cause: 'is a PDF', fix: 'Export the page as PNG, or link to it as a download, with no "!".' }],
  [/^....ftyp(?:he[iv]|mif1)/s, HEIC],
  [
    /^....ftyp(?!avi)|^RIFF....AVI/s,
    { cause: 'is a video', fix: 'Convert it to MP4 or WebM, and name it so.' },
  ],
  [/^\s*<(?:!doctype html|html)/i, { cause: 'is a web page', fix: 'Save the picture itself, not its page.' }],
  [/^version https:\/\/git-lfs/, { cause: 'is only a Git LFS pointer', fix: 'Run "git lfs pull".' }],
];

const megapixels = (pixels: number): string => `${Math.ceil(pixels / 1e6)} megapixels`;

function sizeProblem({ width, height, pages = 1 }: Metadata): Problem | null {
  if (width * height > MAX_PIXELS) {
    const cause = `is ${width}×${height}, or ${megapixels(width * height)}, over the limit of 100`;
    return { cause, fix: 'Scale it down. A width of 3,000 is plenty.' };
  }
  if (width * height * pages <= MAX_ANIMATED_PIXELS) return null;
  const cause = `has ${pages} frames of ${width}×${height}, or ${megapixels(width * height * pages)}, over the limit of 268`;
  return { cause, fix: 'Convert it to an MP4 or WebM video, which goes in the text in the same way.' };
}

const inspect = oncePerVersion(async (source): Promise<FileProblem | { labelsInHtml: boolean }> => {
  const bytes = bytesOf(source);
  let metadata: Metadata;
  try {
    metadata = await sharp(bytes, { limitInputPixels: false }).metadata();
  } catch {
    const lookalike = LOOKALIKES.find(([opening]) => opening.test(bytes.toString('latin1', 0, 64)));
    return lookalike?.[1] ?? { cause: 'cannot be read', fix: `It is damaged, or no picture. ${FORMATS}` };
  }
  const problem = metadata.compression === 'hevc' ? HEIC : sizeProblem(metadata);
  if (problem) return problem;
  if (metadata.format === 'svg') return { labelsInHtml: /<(?:\w+:)?foreignObject\b/.test(bytes.toString()) };

  // The header of a file that was cut short is sound, so only decoding it tells.
  const decodes = (failOn: 'error' | 'none'): Promise<boolean> =>
    sharp(bytes, { failOn, animated: true })
      .resize(16, 16, { fit: 'fill', kernel: 'nearest' })
      .raw()
      .toBuffer()
      .then(Boolean, () => false);
  if (await decodes('error')) return { labelsInHtml: false };
  const fix = 'Copy or export it again.';
  return (await decodes('none'))
    ? { cause: 'is cut short or damaged, so part of it will be missing', fix, isWarning: true }
    : { cause: 'is cut short or damaged, and cannot be read', fix };
});

/** `isRedrawn` is false for an SVG that is served as it is. */
export async function imageProblem(source: string, isRedrawn: boolean): Promise<FileProblem | null> {
  const found = await inspect(source);
  if ('cause' in found) return found;
  if (!found.labelsInHtml || !isRedrawn) return null;
  return {
    cause: 'keeps its labels as HTML (foreignObject), as draw.io and Mermaid do, so they will be missing',
    fix: 'Export it as PNG, or as SVG with its labels as plain text.',
    isWarning: true,
  };
}
