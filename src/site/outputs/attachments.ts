import { createHash } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import { isFile, slugify } from '../../pipeline/file/place';
import type { Reference } from '../../pipeline/references';
import type { Site } from '../site';
import type { Files } from './files';
import { oncePerVersion } from './pictures/source';

/** A download or a video: a file that is published as it is, for as long as a page refers to it. */
interface Attachment {
  url: string;
  bytes: number;
}

/** The headers make a browser save whatever lies here. */
export const DOWNLOADS_PATH = '/static/downloads';

/**
 * No browser runs a file of these types. Any other is served as `.bin`, so that it is harmless on a server
 * that sends none of our headers. Its link gives it its name back.
 */
const INERT = /^\.(?:7z|csv|diff|gz|json|kql|log|patch|pcap|pcapng|pdf|rules|tar|tgz|txt|ya?ml|yara?|zip)$/;

/** The names in the folder where `file` is, or should be. */
export function namesBeside(file: string): string[] {
  const folder = path.dirname(file);
  return fs.existsSync(folder) && !isFile(folder) ? fs.readdirSync(folder) : [];
}

const digestOf = oncePerVersion((file) => createHash('md5').update(fs.readFileSync(file)).digest('hex'));

export function describeAttachment(file: string, use: 'download' | 'video'): Attachment {
  const { name, ext } = path.parse(file.toLowerCase());
  const folder = use === 'video' ? '/static' : DOWNLOADS_PATH;
  const ending = use === 'video' || INERT.test(ext) ? ext : `${slugify(ext) && `-${slugify(ext)}`}.bin`;
  const url = `${folder}/${digestOf(file)}/${slugify(name) || 'file'}${ending}`;
  return { url, bytes: fs.statSync(file).size };
}

/** The subtitles of `demo.mp4` are in `demo.vtt`. */
export function subtitlesOf(video: string): string {
  return video.replace(/\.\w+$/, '.vtt');
}

/** The files that a reference publishes as they are. */
export function attachedFiles({ kind, target, file }: Reference): string[] {
  return (kind === 'video' ? [target, subtitlesOf(target)] : file ? [file] : []).filter(isFile);
}

export function attachmentFiles({ documents }: Site): Files {
  const files: Files = {};
  for (const reference of documents.flatMap(({ references }) => references)) {
    for (const file of attachedFiles(reference))
      files[describeAttachment(file, reference.kind === 'video' ? 'video' : 'download').url] = () =>
        fs.readFileSync(file);
  }
  return files;
}
