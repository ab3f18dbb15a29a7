import fs from 'node:fs';
import path from 'node:path';
import sharp from 'sharp';
import { createReport, displayPath, quoted, type Diagnostic, type Problem } from '../../pipeline/diagnostic';
import type { Outline } from '../../pipeline/document';
import { isInside, type Folders } from '../../pipeline/folders';
import { suggest } from '../../pipeline/suggest';

const MAX_PIXELS = 100_000_000;

// libvips would otherwise answer from memory for a file that has changed on disk.
sharp.cache(false);

async function imageProblem(file: string, folders: Folders): Promise<Problem | null> {
  const roots = [folders.content, folders.static].filter((root) => fs.existsSync(root));
  const outside = { cause: 'lies outside the content and static folders', fix: 'Copy it beside this file.' };
  if (!roots.some((root) => isInside(root, file))) return outside;
  // The folder's listing is case-sensitive on every system, as the deployed site is.
  const folder = path.dirname(file);
  const names = fs.statSync(folder, { throwIfNoEntry: false })?.isDirectory() ? fs.readdirSync(folder) : [];
  if (!names.includes(path.basename(file)) || !fs.existsSync(file)) {
    return {
      cause: 'is missing',
      fix: suggest(path.basename(file), names, `Put it at ${displayPath(file)}.`),
    };
  }
  if (!roots.some((root) => isInside(fs.realpathSync(root), fs.realpathSync(file)))) return outside;
  try {
    await sharp(file, { limitInputPixels: MAX_PIXELS }).metadata();
    return null;
  } catch {
    return {
      cause: 'cannot be read',
      fix: 'Save it as PNG, JPEG, WebP, AVIF, GIF or SVG, under 100 megapixels.',
    };
  }
}

/** Every image exists inside the project, and is one. */
export async function checkImages(outlines: Outline[], folders: Folders): Promise<Diagnostic[]> {
  const known = new Map<string, Problem | null>();
  const diagnostics: Diagnostic[] = [];
  for (const { file, references } of outlines) {
    const report = createReport(file);
    for (const { kind, target, typed, line } of references) {
      if (kind !== 'image') continue;
      if (!known.has(target)) known.set(target, await imageProblem(target, folders));
      const problem = known.get(target);
      if (problem) report.error(line, `The image ${quoted(typed)} ${problem.cause}.`, problem.fix);
    }
    diagnostics.push(...report.diagnostics);
  }
  return diagnostics;
}
