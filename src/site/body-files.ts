import path from 'node:path';
import { isFile } from '../pipeline/file/place';
import type { BodyElement, BodyNode, Props } from '../pipeline/markdown/tree';
import { describeAttachment, subtitlesOf } from './outputs/attachments';
import { describePicture } from './outputs/pictures/describe';

/** Is told of each file that a body depends on, whether it exists or not. */
type Track = (file: string) => Promise<unknown>;

/** Even a phone shows a narrower picture whole. */
const SMALL_PICTURE = 340;

function formatSize(bytes: number): string {
  return bytes < 1024 ** 2 ? `${Math.ceil(bytes / 1024)} KB` : `${(bytes / 1024 ** 2).toFixed(1)} MB`;
}

async function fillPicture(node: BodyElement, source: string, inLink: boolean): Promise<void> {
  const { picture, full } = await describePicture(source);
  const fullSize = full?.url ?? picture.src;
  const opens = !inLink && full && Number(picture.width) > SMALL_PICTURE;
  const own: Props = node.tag === 'a' ? { href: fullSize } : { image: picture, ...(opens && { fullSize }) };
  node.props = { ...node.props, ...own };
}

async function fillVideo(node: BodyElement, file: string, track: Track): Promise<void> {
  node.props = { ...node.props, src: describeAttachment(file, 'video').url };
  const subtitles = subtitlesOf(file);
  await track(subtitles);
  if (!isFile(subtitles)) return;
  const { url: src } = describeAttachment(subtitles, 'video');
  node.children = [{ tag: 'track', props: { kind: 'captions', label: 'Captions', src } }];
}

function fillDownload(node: BodyElement, file: string): void {
  const { url, bytes } = describeAttachment(file, 'download');
  node.props = { ...node.props, href: url, download: path.basename(file), 'data-size': formatSize(bytes) };
}

/**
 * Gives a body's pictures, videos and downloads their addresses. A body is cached by its own text, so what
 * depends on the files beside it is filled in here.
 */
export async function withFiles(nodes: BodyNode[], track: Track, inLink = false): Promise<BodyNode[]> {
  for (const node of nodes) {
    if (typeof node === 'string') continue;
    const { image, file, ...others } = node.props ?? {};
    if (typeof image === 'string') {
      node.props = others;
      if (path.isAbsolute(image)) await track(image);
      await fillPicture(node, image, inLink);
    } else if (typeof file === 'string') {
      node.props = others;
      await track(file);
      if (isFile(file) && node.tag === 'video') await fillVideo(node, file, track);
      else if (isFile(file)) fillDownload(node, file);
    }
    await withFiles(node.children ?? [], track, inLink || 'href' in others || node.tag === 'a');
  }
  return nodes;
}
