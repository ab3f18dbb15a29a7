import type { MouseEvent, ReactElement } from 'react';
import type { Picture } from '../../pipeline/markdown/tree';
import { Image } from '../common/Image';
import { takeClick } from '../common/take-click';

interface Props {
  image: Picture;
  /** The address of the picture with every pixel, if it is worth opening. */
  fullSize?: string;
  alt?: string;
  title?: string;
  width?: number | string;
  height?: number | string;
}

function openInViewer(event: MouseEvent<HTMLAnchorElement>): void {
  if (!takeClick(event)) return;
  const link = event.currentTarget;
  import('./picture-viewer').then(
    ({ showPicture }) => showPicture(link),
    () => location.assign(link.href),
  );
}

export function BodyImage({ image, fullSize, alt, title, width, height }: Props): ReactElement {
  // With both given, the width rules, so that a narrow screen does not squash the picture.
  const style = width
    ? { width: fullSize ? '100%' : width }
    : height
      ? { height, width: 'auto', objectFit: 'contain' as const }
      : undefined;
  const picture = <Image picture={image} alt={alt} title={title} style={style} />;
  if (!fullSize) return picture;
  return (
    <a
      href={fullSize}
      aria-label={`${alt || 'Picture'} (open at full size)`}
      data-zoom
      style={width ? { width } : undefined}
      onClick={openInViewer}
    >
      {picture}
    </a>
  );
}

export function Figure({ caption, ...picture }: Props & { caption?: string }): ReactElement {
  return (
    <figure>
      <BodyImage {...picture} />
      {caption && <figcaption>{caption}</figcaption>}
    </figure>
  );
}
