import { MainImage } from 'gatsby-plugin-image';
import type { ReactElement } from 'react';
import type { Picture } from '../../pipeline/body/tree';
import { URGENT } from '../common/Image';

/**
 * `GatsbyImage` would hide the cover until scripts run, and fetch React's server renderer to show it.
 * `MainImage` is the image inside it.
 */
export function Cover({ picture, alt }: { picture: Picture; alt: string }): ReactElement {
  const { src, srcSet, width, height } = picture;
  return (
    <MainImage
      {...URGENT}
      shouldLoad
      alt={alt}
      fallback={{ src, srcSet: srcSet ?? undefined }}
      sizes="(min-width: 960px) 790px, 92vw"
      width={width ?? undefined}
      height={height ?? undefined}
    />
  );
}
