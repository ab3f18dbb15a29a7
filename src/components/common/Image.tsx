import { graphql } from 'gatsby';
import type { ImgHTMLAttributes, ReactElement } from 'react';
import type { Picture } from '../../pipeline/markdown/tree';

type Props = ImgHTMLAttributes<HTMLImageElement> & { picture: Picture };

export const fragment = graphql`
  fragment PictureFields on Picture {
    src
    srcSet
    width
    height
  }
`;

/** React 18 passes this attribute on only in lower case. */
export const URGENT = { loading: 'eager', fetchpriority: 'high' } as const;

export function Image({
  picture,
  sizes = '(min-width: 840px) 640px, 92vw',
  alt = '',
  ...rest
}: Props): ReactElement {
  const { src, srcSet, width, height } = picture;
  const responsive = srcSet ? { srcSet, sizes } : {};
  return (
    <img
      loading="lazy"
      {...responsive}
      src={src}
      alt={alt}
      width={width ?? undefined}
      height={height ?? undefined}
      {...rest}
    />
  );
}
