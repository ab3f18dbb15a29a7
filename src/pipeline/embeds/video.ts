import type { Element } from 'hast';
import { h } from 'hastscript';
import path from 'node:path';
import { quoted } from '../diagnostic';
import { resolveImage, type FileContext } from '../references';
import { elementLine } from '../markdown/elements';

export function isVideoName(address: string): boolean {
  return /\.(?:mp4|m4v|webm)(?:[?#]|$)/i.test(address);
}

/** What an `img` or a `Figure` becomes when its source is a video. The build turns `file` into an address. */
export function toVideo(node: Element, typed: string, context: FileContext): Element {
  const { alt, caption, title } = node.properties ?? {};
  const file = resolveImage(typed, elementLine(node), context, 'video');
  const isOwn = path.isAbsolute(file);
  if (file && !isOwn) {
    const cause = `The video ${quoted(typed)} is on another site, so it is shown as a link.`;
    context.report.warn(elementLine(node), cause, 'Save it beside this file, and give only its name.');
  }
  const player = {
    controls: true,
    playsInline: true,
    preload: 'metadata',
    title,
    ariaLabel: alt || undefined,
  };
  const video = isOwn ? h('video', { file, ...player }) : h('a', { href: file }, String(alt || typed));
  return node.tagName === 'img'
    ? video
    : h('figure', video, caption ? h('figcaption', String(caption)) : null);
}
