import fs from 'node:fs';
import path from 'node:path';
import pMap from 'p-map';
import { createReport, displayPath, quoted, type Diagnostic, type Problem } from '../../pipeline/diagnostic';
import type { Outline } from '../../pipeline/document';
import { isEmbeddedPicture } from '../../pipeline/embedded-pictures';
import { isFile } from '../../pipeline/file/place';
import { isInside, type Folders } from '../../pipeline/folders';
import type { Reference } from '../../pipeline/references';
import { suggest } from '../../pipeline/suggest';
import { attachedFiles, namesBeside } from '../outputs/attachments';
import { imageProblem, type FileProblem } from './images';

const MAX_ATTACHMENT_MB = 25;

function placeProblem(file: string, folders: Folders): Problem | null {
  const roots = [folders.content, folders.static].filter((root) => fs.existsSync(root));
  const outside = { cause: 'lies outside the content and static folders', fix: 'Copy it beside this file.' };
  if (!roots.some((root) => isInside(root, file))) return outside;
  // The folder's listing is case-sensitive on every system, as the deployed site is.
  const names = namesBeside(file);
  if (!names.includes(path.basename(file)) || !isFile(file)) {
    return {
      cause: 'is missing',
      fix: suggest(path.basename(file), names, `Put it at ${displayPath(file)}.`),
    };
  }
  return roots.some((root) => isInside(fs.realpathSync(root), fs.realpathSync(file))) ? null : outside;
}

function attachmentProblem(file: string): Problem | null {
  const megabytes = fs.statSync(file).size / 1024 ** 2;
  if (megabytes <= MAX_ATTACHMENT_MB) return null;
  const cause = `is ${Math.ceil(megabytes)} MB, over the limit of ${MAX_ATTACHMENT_MB} MB`;
  return { cause, fix: 'Shorten or compress it, or host it elsewhere and link to it.' };
}

function videoProblem(file: string): FileProblem | null {
  const opening = fs.readFileSync(file).subarray(0, 8).toString('hex');
  // MP4 opens with a length and "ftyp", and WebM with its own four bytes.
  if (/^.{8}66747970|^1a45dfa3/.test(opening)) return null;
  return { cause: 'is neither MP4 nor WebM, so it will not play', fix: 'Export it again.', isWarning: true };
}

async function problemOf(reference: Reference, folders: Folders): Promise<FileProblem | null> {
  const { kind, target } = reference;
  if (kind === 'image' && isEmbeddedPicture(target)) {
    const problem = await imageProblem(target, true);
    return (
      problem && { ...problem, fix: 'Save it as a file beside this one, and give its name.', isWarning: true }
    );
  }
  if (kind === 'image')
    return placeProblem(target, folders) ?? imageProblem(target, !isInside(folders.static, target));
  // A link with no file behind it leads to a page, and is checked with the other links.
  const files = [...(kind === 'video' ? [target] : []), ...attachedFiles(reference)];
  const problem = files.map((file) => placeProblem(file, folders) ?? attachmentProblem(file)).find(Boolean);
  return problem ?? (kind === 'video' ? videoProblem(target) : null);
}

/** Every picture, video and download lies inside the project, and is fit to publish. */
export async function checkFiles(outlines: Outline[], folders: Folders): Promise<Diagnostic[]> {
  const checkOne = async ({ file, references }: Outline): Promise<Diagnostic[]> => {
    const report = createReport(file);
    for (const reference of references) {
      const { kind, typed, line } = reference;
      const problem = await problemOf(reference, folders);
      if (!problem) continue;
      const cause = `The ${kind === 'link' ? 'download' : kind} ${quoted(typed)} ${problem.cause}.`;
      report[problem.isWarning ? 'warn' : 'error'](line, cause, problem.fix);
    }
    return report.diagnostics;
  };
  return (await pMap(outlines, checkOne, { concurrency: 4 })).flat();
}
